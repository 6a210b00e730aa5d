package xlsx

import (
	"bytes"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

func TestValuesReadBackAsWritten(t *testing.T) {
	evening := time.Date(2027, time.March, 15, 23, 30, 0, 0, time.FixedZone("", 5*60*60))
	data, err := Write(
		Sheet{Name: "Первый"},
		Sheet{Name: `"Второй" & <2>`, Widths: []int{30}, Frozen: true, Rows: [][]Cell{
			{Heading("Имя"), {}, Heading("Когда")},
			{Text(" <b>=1+1 _x0041_"), Number(-7), Time(evening), Time(time.Time{}), Text("007"), Decimal(0.25), Day(evening)},
		}})
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := book.GetRows(`"Второй" & <2>`)
	want := [][]string{{"Имя", "", "Когда"}, {" <b>=1+1 _x0041_", "-7", "15.03.2027 23:30", "", "007", "0.25", "15.03.2027"}}
	if diff := cmp.Diff(want, rows); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
