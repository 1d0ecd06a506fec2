package roster_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"campref/internal/roster"
	"campref/rules"
)

const (
	english = "Otters=Mia+Tom Hawks=Eve"
	czech   = "Tým;Jméno\r\nVydry;Růžena\r\nJestřábi;Věra\r\n"
	russian = "Команда;Имя\r\nВыдры;Алёна\r\nЯстребы;Пётр\r\n"
)

func spell(teams []roster.Team) string {
	var spelled []string
	for _, team := range teams {
		spelled = append(spelled, team.Name+"="+strings.Join(team.Members, "+"))
	}
	return strings.Join(spelled, " ")
}

func saved(as encoding.Encoding, text string) string {
	data, err := as.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return data
}

func expectTeams(t *testing.T, data string, options roster.Options, want string) roster.Reading {
	t.Helper()
	list, err := roster.Read([]byte(data), options)
	if got := spell(list.Teams); err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	return list
}

func expectRefusal(t *testing.T, data, reason, says string) roster.Reading {
	t.Helper()
	list, err := roster.Read([]byte(data), roster.Options{})
	if refusal, ok := errors.AsType[*rules.Error](err); !ok || refusal.Reason != reason || !strings.Contains(refusal.Message, says) {
		t.Errorf("got %q, %#v; want %s that says %q", spell(list.Teams), err, reason, says)
	}
	return list
}

var readable = map[string]struct{ data, want string }{
	"clean":                {data: "Team,Member\nOtters,Mia\nOtters,Tom\nHawks,Eve\n"},
	"mark and sep":         {data: "\ufeffsep=;\r\nTeam;Name\r\nOtters;Mia\r\nOtters;Tom\r\nHawks;Eve"},
	"Mac line ends":        {data: "Team\tName\rOtters\tMia\rOtters\tTom\rHawks\tEve\r"},
	"title and blanks":     {data: "Teams;;\n;;\n;Name;;Patrol\n;Mia;;Otters\n\n;Eve;;Hawks\n;Tom;;Otters\n"},
	"spaces and case":      {data: " TEAM: , name \nOtters\u00a0, \"Mia\" \n otters.,Tom\u200b\nHawks,Eve\n"},
	"merged cells":         {data: "Team;Name\nOtters;Mia\n;Tom\nHawks;Eve\n"},
	"team above members":   {data: "Team;Name\nOtters;\n;Mia\n;Tom\nHawks;\n;Eve\n"},
	"pages and a total":    {data: "Team;Name\nOtters;Mia\nOtters;Tom\nTeam;Name\nHawks;Eve\nTotal;3\n"},
	"members in a cell":    {data: "Team;Members\nOtters;\"Mia,\nTom\"\nHawks;Eve\n"},
	"numbered members":     {data: "Team,Player 1,Player 2\nOtters,Mia,Tom\nHawks,Eve\n"},
	"copied from a chat":   {data: "```csv\nTeam,Name\nOtters,Mia\nOtters,Tom\nHawks,Eve\n```\n"},
	"surname first":        {"Фамилия;Имя;Отряд\nОрлова;Аня;Ёлки\nКим;;Елки\n", "Ёлки=Аня Орлова+Ким"},
	"names alone":          {"Otters\n\nCrew\nHawks, the bold\n007\nTeam 2\n", "Otters= Crew= Hawks, the bold= 007= Team 2="},
	"one headed column":    {"Team\nOtters, wet\n\"Hawks, bold\"\n", "Otters, wet= Hawks, bold="},
	"quotes in names":      {"Team;Name\n\"Red\" Otters;Mia\n\"\"\"Hawks\"\"\";Eve\n=\"007\";Al\n", `"Red" Otters=Mia "Hawks"=Eve 007=Al`},
	"decomposed accents":   {"Ty\u0301m\nVy\u0301ři\nVýři\n", "Výři="},
	"dens":                 {data: "Car,First name,Den\n1,Mia,Otters\n2,Tom,Otters\n3,Eve,Hawks\n"},
	"Czech sixes":          {data: "Jméno;Šestka\nMia;Otters\nTom;Otters\nEve;Hawks\n"},
	"Russian classes":      {"Класс;Имя\n5А;Аня\n5Б;Ян\n", "5А=Аня 5Б=Ян"},
	"team beside class":    {data: "Class,Team,Name\n5,Otters,Mia\n6,Otters,Tom\n5,Hawks,Eve\n"},
	"a team called Pack":   {"Otters\nPack\nHouse\n", "Otters= Pack= House="},
	"number and name":      {"team_number,team_name\nA7,Otters\nB9,Hawks\n", "Otters= Hawks="},
	"numbers headed Team":  {"Team #,Team name\n7,Otters\n9,Hawks\n", "Otters= Hawks="},
	"den number and name":  {"Den number,Den name\n7,Otters\n9,Hawks\n", "Otters= Hawks="},
	"numbers alone":        {"Team number,Name\n7,Mia\n9,Eve\n", "7=Mia 9=Eve"},
	"numbered, no heading": {"7,Otters\n9,Hawks\n", "Otters= Hawks="},
	"unseen characters":    {data: "Team\u3164,Name\nOtters,Mia\n\u3164,\u2800\nOtters\u2063,Tom\nHawks,Eve\n"},
	"UTF-32":               {saved(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), russian), "Выдры=Алёна Ястребы=Пётр"},
	"padded":               {data: "Team,Member\nOtters,Mia\nOtters,Tom\nHawks,Eve\n\x1a\x00\x00"},
	"UTF-16":               {saved(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), czech), "Vydry=Růžena Jestřábi=Věra"},
}

func TestListAsASpreadsheetSavesItReadsLikeACleanOne(t *testing.T) {
	for name, c := range readable {
		t.Run(name, func(t *testing.T) { expectTeams(t, c.data, roster.Options{}, cmp.Or(c.want, english)) })
	}
}

func TestAmbiguousListIsRefusedUntilItsQuestionIsAnswered(t *testing.T) {
	for name, c := range map[string]struct {
		data, reason, says string
		open               roster.Question
		answer             roster.Options
		want               string
	}{
		"no team heading":  {"Name,Tent\nMia,4\n", "roster.column.none", "Name, Tent", roster.WhichColumn, roster.Options{Column: "tent"}, "4=Mia"},
		"no headings":      {"Otters;Mia;Tom\nHawks;Eve\n", "roster.column.none", "Otters, Mia", roster.WhichColumn, roster.Options{Column: "1"}, english},
		"odd headings":     {"Who;Side\nEve;Hawks\n", "roster.column.none", "Who, Side", roster.WhichColumn, roster.Options{Column: "2", Members: "1", Headed: true}, "Hawks=Eve"},
		"all with commas":  {"Go, Otters\nFly, Hawks\n", "roster.column.none", "Go", roster.WhichColumn, roster.Options{Column: roster.WholeLine}, "Go, Otters= Fly, Hawks="},
		"two for teams":    {"Oddíl;Tým\nA;Vydry\n", "roster.column.several", "Oddíl, Tým", roster.WhichColumn, roster.Options{Column: "2"}, "Vydry="},
		"two for members":  {"Team,Name,Player\nHawks,Eve,7\n", "roster.members.several", "Player", roster.WhichMembers, roster.Options{Members: "Name"}, "Hawks=Eve"},
		"two units":        {"Class,Cabin\n5A,4\n", "roster.column.several", "Class, Cabin", roster.WhichColumn, roster.Options{Column: "2"}, "4="},
		"repeated numbers": {"1,Mia\n1,Tom\n2,Eve\n", "roster.column.none", "1, Mia", roster.WhichColumn, roster.Options{Column: "1"}, "1=Mia+Tom 2=Eve"},
	} {
		t.Run(name, func(t *testing.T) {
			if list := expectRefusal(t, c.data, c.reason, c.says); list.Open != c.open {
				t.Errorf("the open question is %q, want %q", list.Open, c.open)
			}
			expectTeams(t, c.data, c.answer, c.want)
		})
	}
}

func TestFaultyListIsRefusedWithItsCause(t *testing.T) {
	for name, c := range map[string]struct{ data, reason, says string }{
		"blank":            {" \n;;\n", "roster.empty", "no teams"},
		"headings alone":   {"Team,Name\n", "roster.empty", "no teams"},
		"unquoted comma":   {"Team,Name\nHawks, bold,Eve\n", "roster.ragged", "row 2"},
		"unclosed quote":   {"sep=,\nTeam,Name\n\"Otters,Mia\nHawks,Eve\n", "roster.quote", "row 3"},
		"lost letters":     {"Team;Name\nVydry;V?ra\n", "roster.damaged.name", "V?ra"},
		"damaged UTF-8":    {"\ufeffTeam;Name\nVydry;V\xecra\n", "roster.damaged.name", "row 2"},
		"failed formula":   {"Team;Name\n#REF!;Mia\n", "roster.damaged.name", "#REF!"},
		"control":          {"Ot\x1bters\n", "roster.control", "row 1"},
		"long name":        {"Otters\n" + strings.Repeat("ж", 61), "roster.long", "row 2"},
		"too many members": {"Team,Name\n" + strings.Repeat("Otters,Mia\n", 2001), "members.many", "2000"},
		"too wide":         {"Team" + strings.Repeat(",x", 256), "roster.wide", "256"},
		"too large":        {strings.Repeat("\n", roster.MaxSize+1), "roster.large", "1 MB"},
		"old Excel":        {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "roster.xls", ".xls"},
		"stray zero":       {"Otters\nHa\x00wks\n", "roster.foreign", "XLSX or CSV"},
		"picture":          {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "roster.foreign", "XLSX or CSV"},
	} {
		t.Run(name, func(t *testing.T) { expectRefusal(t, c.data, c.reason, c.says) })
	}
}

func TestListAtItsLimitsIsRead(t *testing.T) {
	var data strings.Builder
	for number := range 2000 {
		fmt.Fprintf(&data, "Otters,%s%04d\n", strings.Repeat("ж", 56), number)
	}
	list, err := roster.Read([]byte("Team,Name\n"+data.String()), roster.Options{})
	if err != nil || list.MemberCount() != 2000 {
		t.Errorf("got %d members, %v", list.MemberCount(), err)
	}
}

func TestWhateverIsAssumedOrLeftOutIsNoted(t *testing.T) {
	data := "Léto\nTým;Jméno;Stan\nVydry;Ota;1\n;Iva;2\nNeúplné\n"
	var got []string
	for _, note := range expectTeams(t, data, roster.Options{}, "Vydry=Ota+Iva Neúplné=").Notes {
		got = append(got, note.Message)
	}
	want := []string{
		"row 1 is left out: Léto",
		"these columns are not used: Stan",
		"these have no team beside them, and are put in the team above: Iva",
		"these teams have no members: Neúplné",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGuessedColumnAndTeamThatMayBeTwoAreNoted(t *testing.T) {
	for data, want := range map[string]string{
		"7,Otters\n9,Hawks\n":                                "the teams are taken from column 2 (Otters)",
		"Name,Den\nMia,Otters\n":                             "the teams are taken from column 2 (Den)",
		"School,Team,Name\nElm,A,Mia\nOak,B,Al\nOak,A,Eve\n": `team A (Elm, Oak) differ in the column "School"`,
		"School,Team,Name\nElm,A,Mia\nOak,B,Al\n,A,Eve\n":    "team A (Elm, Oak) differ",
		"Team no,Team name\n7,Otters\n9,Otters\n":            "team Otters (7, 9) differ",
	} {
		list, err := roster.Read([]byte(data), roster.Options{})
		if err != nil || len(list.Notes) == 0 || !strings.Contains(list.Notes[len(list.Notes)-1].Message, want) && !strings.Contains(list.Notes[0].Message, want) {
			t.Errorf("%q: got %v and the notes %v, want %q", data, err, list.Notes, want)
		}
	}
}

func TestUnmarkedTextThatIsNotUTF8IsReadOnlyOnceItsEncodingIsChosenByASample(t *testing.T) {
	for _, c := range []struct {
		name               string
		as                 encoding.Encoding
		text, sample, want string
	}{
		{"windows-1250", charmap.Windows1250, czech, "Tým, Jméno, Růžena, Jestřábi", "Vydry=Růžena Jestřábi=Věra"},
		{"windows-1251", charmap.Windows1251, russian, "Команда, Имя, Выдры, Алёна", "Выдры=Алёна Ястребы=Пётр"},
		{"windows-1252", charmap.Windows1252, "Søren\nBjørn\nZoë\n", "Søren, Zoë", "Søren= Bjørn= Zoë="},
		{"macintosh", charmap.Macintosh, "Team,Name\rLes Chèvres,Léa\r", "Les Chèvres, Léa", "Les Chèvres=Léa"},
		{"x-mac-cyrillic", charmap.MacintoshCyrillic, "Выдры\n", "Выдры", "Выдры="},
		{"iso-8859-2", charmap.ISO8859_2, "Lišky\n", "Lišky", "Lišky="},
		{"cp850", charmap.CodePage850, "Team\nMöwen\nHühner\n", "Möwen, Hühner", "Möwen= Hühner="},
		{"cp866", charmap.CodePage866, "Выдры\n", "Выдры", "Выдры="},
		{"koi8-r", charmap.KOI8R, "отряд;имя\nвыдры;аня\n", "отряд, имя, выдры, аня", "выдры=аня"},
		{"utf-16le", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "Выдры\nЯстребы\n", "Выдры, Ястребы", "Выдры= Ястребы="},
		{"utf-16be", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "Otters\nHawks\n", "Otters Hawks", "Otters= Hawks="},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := saved(c.as, c.text)
			asked := expectRefusal(t, data, "roster.encoding", "not UTF-8")
			if asked.Open != roster.WhichEncoding || !slices.Contains(asked.Encodings, roster.Choice{Value: c.name, Sample: c.sample}) {
				t.Errorf("the question is %q with the choices %q, want the sample %q", asked.Open, asked.Encodings, c.sample)
			}
			if read := expectTeams(t, data, roster.Options{Encoding: c.name}, c.want); !slices.Equal(read.Encodings, asked.Encodings) {
				t.Errorf("after the choice %q are offered, want %q", read.Encodings, asked.Encodings)
			}
		})
	}
}

func TestEncodingsThatReadAListAlikeOrCannotReadItAreNotOffered(t *testing.T) {
	// Both windows-1250 and windows-1252 have é at 0xe9, and neither has a character at 0x81.
	for data, want := range map[string][]string{"L\xe9a": {"windows-1250"}, "H\x81hner": nil} {
		var got []string
		for _, choice := range expectRefusal(t, data, "roster.encoding", "not UTF-8").Encodings {
			if choice.Value == "windows-1250" || choice.Value == "windows-1252" {
				got = append(got, choice.Value)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestEncodingIsTakenByItsWebOrIANAName(t *testing.T) {
	data := saved(charmap.CodePage437, "Möwen\n")
	for _, name := range []string{"cp437", "IBM437", "850", "CP852"} {
		expectTeams(t, data, roster.Options{Encoding: name}, "Möwen=")
	}
	for _, name := range []string{"UTF-7", "nonsense"} {
		if list, err := roster.Read([]byte(data), roster.Options{Encoding: name}); err == nil || list.Open != roster.WhichEncoding {
			t.Errorf("%s: got %v, want the question about the encoding", name, err)
		}
	}
}

func TestTypedNamesAreNotATable(t *testing.T) {
	for text, want := range map[string]bool{
		"Otters\nHawks":           false,
		"Go, Otters\nFly,Hawks":   false,
		"Crew\nPlayers\nA; B":     false,
		"\"Otters\t\r\n\tHawks":   false,
		"Otters\tMia\nHawks\tEve": true,
		"Otters;Mia\nHawks;Eve":   true,
		"Team,Name\nOtters,Mia":   true,
		"Družstvo\nVydry":         true,
	} {
		if got := roster.IsTable(text); got != want {
			t.Errorf("IsTable(%q) = %v", text, got)
		}
	}
}

func FuzzListIsRefusedWithAReasonOrGivesNamesThatAGameAccepts(f *testing.F) {
	for _, c := range readable {
		f.Add([]byte(c.data), "", "", false)
	}
	for _, shapes := range []map[string]shape{rowPerChild, rowPerTeam, teamsAbove, columnPerTeam, mixedHabits, linesInParts} {
		for _, s := range shapes {
			f.Add([]byte(s.data), s.answer.Column, s.answer.Members, false)
		}
	}
	f.Add([]byte("a;b\nc;d"), "2", "a", true)
	f.Add([]byte(workbook(f, page{"Teams", "Team,Name\nOtters,Mia"})), "", "", false)
	f.Fuzz(func(t *testing.T, data []byte, column, members string, headed bool) {
		expectReasonOrUsableNames(t, data, roster.Options{Column: column, Members: members, Headed: headed})
	})
}

func expectReasonOrUsableNames(t *testing.T, data []byte, options roster.Options) {
	t.Helper()
	roster.IsTable(string(data))
	list, err := roster.Read(data, options)
	if err != nil {
		if refusal, ok := errors.AsType[*rules.Error](err); !ok || refusal.Reason == "" || list.Teams != nil {
			t.Fatalf("%q with %+v: refused with %#v and the teams %q", data, options, err, spell(list.Teams))
		}
		return
	}
	setup := list.Fill(rules.Setup{})
	if cleaned, err := setup.CleanNames(setup.Teams, "team"); err != nil || len(cleaned) == 0 || !slices.Equal(cleaned, setup.Teams) {
		t.Fatalf("%q with %+v: read the teams %q: %v", data, options, setup.Teams, err)
	}
	for _, name := range slices.Concat(setup.Members...) {
		if cleaned, err := rules.CleanName(name, "member"); err != nil || cleaned != name {
			t.Fatalf("%q with %+v: read the member %q: %v", data, options, name, err)
		}
	}
}

func TestAnyJumbleOfCellsIsRefusedWithAReasonOrGivesNamesThatAGameAccepts(t *testing.T) {
	cells := strings.Split("|||||||Mia|Tom|Eve|Otters|Hawks:|Cabin 1|Cabin 2|Team|Name|Surname|Members|Member 1|Leader|Leader: Sam|Total|1|2. Al|x|-|:|.| (1)|Jo, Kit|A - B|Al (X)|Amy Bo Cal Dee", "|")
	columns := []string{"", "", "1", "2", roster.EachColumn, roster.Above, roster.None, roster.WholeLine}
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		var data []byte
		width := 1 + random.IntN(4)
		for cell := range width * (1 + random.IntN(8)) {
			if data = append(data, pick(cells...)...); (cell+1)%width == 0 {
				data = append(data, '\n')
			} else {
				data = append(data, ';')
			}
		}
		expectReasonOrUsableNames(t, data, roster.Options{Column: pick(columns...), Members: pick("", "", "1+2", roster.All), Words: pick("", "1", "2"), OneTeam: pick("", "", "Player")})
	}
}

func TestHeadingsWithCountlessEmptyCellsAreReadAboveCountlessRows(t *testing.T) {
	const countless = 100_000
	expectTeams(t, "Team"+strings.Repeat(",", countless)+"\n"+strings.Repeat("A\n", countless), roster.Options{}, "A=")
}

func TestAClassListWithoutTeamsIsOneTeamInWhichNamesRepeat(t *testing.T) {
	for list, want := range map[string]string{
		"Ada\nBen\nAda\n":                              "[{Player [Ada Ben Ada]}]",
		"Name,Age\nAda,11\nAda,12\n":                   "[{Player [Ada Ada]}]",
		"Příjmení;Jméno\nNovák;Jan\nMalá;Eva\n":        "[{Player [Jan Novák Eva Malá]}]",
		"1\tAda\n2\tAda\n":                             "[{Player [Ada Ada]}]",
		"Name\tTeam\nAda\tFoxes\nBen\tOwls\nAda\tOwls": "[{Foxes [Ada]} {Owls [Ben Ada]}]",
	} {
		reading, err := roster.Read([]byte(list), roster.Options{OneTeam: "Player"})
		if got := fmt.Sprint(reading.Teams); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", list, got, err, want)
		}
	}
}
