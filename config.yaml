# egebot's settings, shown at their defaults. Any key may be left out, and an
# unknown key is an error. The variable named beside a key wins over the file.
#
# Secrets do not belong here. The bot's token is read from TELEGRAM_BOT_TOKEN,
# and a proxy from HTTPS_PROXY.

# Telegram user ids, such as [123456789, 987654321]. The bot's /id command tells
# you yours. An admin is also a teacher. EGEBOT_ADMINS, with commas between.
admins: []

# The SQLite file. A relative path starts at the working folder. EGEBOT_DB.
database: egebot.db

# The Bot API server: Telegram's own, a self-hosted one or a relay. EGEBOT_API_URL.
api_url: https://api.telegram.org

# Messages a second over all chats; 30 is what Telegram allows a free bot.
# 0 turns off all pacing and every user's rate limits. EGEBOT_SEND_RATE.
send_rate: 30

# A folder of lesson files that override the built-in ones.
lessons: ""

# The zone of dates in reports, deadlines and reminders.
time_zone: Europe/Moscow

# Days until an untouched task is deleted, with its log and files.
keep_sessions_days: 365

# Days until the copy of the database made before an upgrade or a restore is
# deleted. /privacy tells students both periods.
keep_copies_days: 14
