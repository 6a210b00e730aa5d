package processes

import "egebot/solvers/exam"

var phrases = []exam.Phrase[facts]{
	// The set-up, which is the same in every task.
	{Pattern: `(в (@file | @table) @shown (информация | данные | сведения) | @file содержит (информацию | данные | сведения)) (о | об) [совокупности | наборе] [из] [n | #] @process |
		в (компьютерной | вычислительной) системе (необходимо | нужно | требуется) выполнить (некоторое количество | несколько | n) @process`},
	{Pattern: `(@which | процессы | они) могут выполняться (параллельно (или | и | либо) последовательно | последовательно (или | и | либо) параллельно | как параллельно так и последовательно)`},
	{Pattern: `[будем (говорить | считать) что | (говорят | считается) что] @later (зависит | (называется | считается) зависимым) от @earlier
		если для ((выполнения | запуска | работы) (@later | него | в) | его (выполнения | запуска | работы))
		(необходим~ | нужн~ | нужен | требу*) (результат~ | данные) [выполнения | работы] @earlier`, Action: (*facts).define},
	{Pattern: `(в (этом | таком) случае | тогда) @inturn`, Action: (*facts).inTurn},
	{Pattern: `если @later [зависимый процесс] @receives то &(они | процессы (а | в)) @inturn`},
	{Pattern: `[а] (приостановк~ | прерывани~) [выполнения | работы] @process (не допуска* | невозможн~ | запрещен~ | недопустим~) |
		[кажд~ | все | начат~ | запущенн~] @process [начавш~ выполн*] (нельзя (прерывать | приостанавливать | прервать | приостановить) | не (может | могут) быть (прерван~ | приостановлен~) |
		 выполня* @unbroken [[и] @unbroken] | не (прерыва* | приостанавлива*)) |
		(прерывать | приостанавливать) [выполнение] @process нельзя`},
	{Pattern: `(информация | данные | сведения) о процессах @shown [в @file] [в виде @table | в @table]`},
	{Pattern: `@start @about {@about} (@columns | @end)`},
	{Pattern: `[а] ([в] %1 (@place | [@shown]) @id [@process] [id] | [во] %2 (@place | [@shown]) [его] @length [процесса] [@unit] |
		[в] %3 (@place | [@shown]) @needs)`},
	{Pattern: `@independent @zero | @zero @independent`},
	{Pattern: `для запуска некоторых процессов (необходимы | нужны) данные которые получаются как результат~ выполнения [#1 или (#2 | нескольких)] других процессов @supplier`},
	{Pattern: `@free (можно (запускать | запустить) | могут (запускаться | быть запущены)) в (любой момент [времени] | любое время)`},
	{Pattern: `@dependent (@can [быть] (@begins | запущен) (сразу [же] | только | лишь | не (раньше | ранее) [чем через gap=# @ms]) [после] | не @can @begins (раньше [чем] | до)) @ends @awaited |
		@provided [кажд~ | #1 | любой] процесс @can (@begins | @run) (только | лишь) после @ends @needed |
		между @ends @earlier и @begins [зависящего от него | зависимого] @later должно (пройти | проходить) (не (менее | меньше) | как минимум) gap=# @ms`, Action: (*facts).wait},
	{Pattern: `(любые | все) процессы готовые к выполнению можно запускать параллельно |
		[при этом] @count (@together (выполняемых | выполняющихся | работающих) процессов | процессоров | ядер) (может быть любым | не ограничено | неограниченно) |
		длительность процесса не зависит от других параллельно выполняемых процессов |
		(время | @length) [[кажд~ | всех] @process] (указан~ | дан~ | задан~ | измеряется) в @ms | @together @can @run (любое | неограниченное) @count @process`},
	{Pattern: `@provided @free (могут (выполняться | работать | идти) | можно (выполнять | запускать)) @together`},
	{Pattern: `((нумерация | отсчет) @ms (начинается | ведется) | @ms нумеруются [начиная]) с (#1 | единицы) | [минимальное] время отсчитывается [непрерывно] с (%1 @ms | #1)`},

	// When processes may start.
	{Pattern: `(запуск [любого] @process | [любой] процесс) можно (отложить | задержать | откладывать)`,
		Action: func(f *facts, m exam.Match) { f.mayWait.Fill(m, true) }},
	{Pattern: `@provided (((кажд~ | все | любой) @process | процессы) (@begins | выполня*) | кажд~ @process @ends) @promptly |
		@provided время (@ends | @begins) каждого (процесса | из процессов) (минимально | [должно быть | является] @least [возможн~]) | [никакие] задержки не допускаются`, Action: starting(earliest)},
	{Pattern: `@provided (@dependent | зависимые | остальные [процессы]) [начина* | запуска* | стартует | стартуют] (сразу [же] после @ends @awaited :gapless | @promptly)`, Action: (*facts).prompt},
	{Pattern: `@provided @free (начинаются | запускаются | стартуют) (в (начальный | нулевой) момент [времени] | в момент [времени] #0 | одновременно | сразу) |
		@provided @free выполняются @together`,
		Action: func(f *facts, _ exam.Match) { f.promptIndependents = true }},
	{Pattern: `@provided [общее] время (@ends | выполнения | работы) @all ([должно быть] минимально | [должно быть | является | остается] @least [возможным]) |
		@provided [выполнение] @all [должн~] [быть] @ends за @least [возможное] время`, Action: starting(withinSlack)},

	// The questions.
	{Pattern: `((@find | каково | чему равно) @shortest ((через | за | спустя) которое | по истечении которого | (необходимое | нужное | требуемое) (для | [для того] чтобы) | которое (требуется | потребуется | необходимо | нужно) (для | чтобы)) |
		[@find] ((за | через | спустя) какое @shortest [@since] | какое @shortest (требуется | потребуется | необходимо | нужно | понадобится) (для | чтобы)))
		(@will (@ends | выполнения) @several | @several @will @ends) [@unit]`, Action: (*facts).finishTime},
	{Pattern: `[@find] ((через | за) (сколько @ms | какое время [@unit]) [@since] | сколько (@ms | времени) (потребуется | понадобится | нужно) (для | чтобы) | (на | в) какой @ms)
		@will (@ends | выполнения) (@several | последний процесс)`, Action: (*facts).plainTime},
	{Pattern: `(@find | каково | чему равно) @shortest (@ends | выполнения | работы) @several [@unit]`, Action: (*facts).finishTime},
	{Pattern: `@howmany ([выполнение которых] @will (@ends :end | @begins) | [еще] не :not @will @ends :end) when=@when [и when=@when]`, Action: (*facts).count},
	{Pattern: `@howmany ((будет | будут | окажется | окажутся) [уже] (завершено | завершены | завершенными) :end when=((через | спустя) by=# @ms [@since]) [@inclusive] |
		@will @ends :end when=((через | спустя) by=# @ms [@since]) @inclusive)`, Action: (*facts).count},
	{Pattern: `@howmany @will [@together] @will (@run | активны | активно) [@together] (на | в | во время | в течение) at=% @ms [@since] |
		@howmany @will [@together] (@run | активны | активно) [@together] (на | в | во время) at=# @ms`, Action: (*facts).running},
	{Pattern: `@find @count (активных | выполняющихся | работающих) процессов (на | в) at=% @ms [@since]`, Action: (*facts).running},
	{Pattern: `@howmany @abreast [в (какой либо | некоторый | #1) момент [времени]] [за весь период выполнения @all]`, Action: (*facts).peak},
	{Pattern: `(@find [какова] | какова | каково | чему равна) @greatest [возможн~] ([непрерывн~] @length @stretch | [непрерывное] время | [по длительности] @stretch) [@unit]
		((в течение | на протяжении | во время) которого | когда | (на | в) котором) (@abreast @crowd | (@will @run | возможно выполнение) @crowd [@together] | @crowd @abreast)`, Action: (*facts).window},
	{Pattern: `[@find] (в течение какого | какое) @greatest [возможн~] [непрерывн~] (@time | @stretch) [@unit] (@abreast @crowd | @crowd @abreast)`, Action: (*facts).window},
	{Pattern: `@find @id процесса который @will @ends (последним | предпоследним :second)`, Action: (*facts).last},
	{Pattern: `@write [только] [[#1] [целое] число] ([@least | найденное | искомое] время | @count @ms | @length [@stretch]) [@unit] | (ответ @put | @put ответ) в @ms`,
		Action: func(f *facts, m exam.Match) { f.asksTime.Fill(m, true) }},
	{Pattern: `@write [только] [[#1] [целое] число] @count [таких] @process`, Action: func(f *facts, m exam.Match) { f.asksTime.Fill(m, false) }},
	{Pattern: `единицы измерения (указывать | писать) не (нужно | надо)`},

	// The example.
	{Pattern: `[типовой] пример [организации | входных | исходных] данных [в файле]`, Action: (*facts).example},
	{Pattern: `[типовой] пример (имеет | носит) иллюстративный характер | для выполнения задания используйте данные из @file`},
	{Pattern: `[пример] id процесс~ @heading @heading {@heading} # # # {# | @fraction | '|'}`, Action: (*facts).example},
	{Pattern: `@opener @story {'.' @sequel @story} @end`, Action: (*facts).retold},
	{Pattern: `например для @shownTable {&(@told | !@line !@capital @token) @token} {'.' @sequel @story} @end`, Action: (*facts).retoldFreely},
}
