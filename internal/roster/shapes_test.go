package roster_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"campref/internal/roster"
)

const (
	twoTeams = "Otters=Mia+Tom Hawks=Eve+Al"
	dvaTymy  = "Vydry=Jan Malý+Eva Nová Sovy=Ota Král+Iva Bílá"
)

var each, above = roster.Options{Column: roster.EachColumn}, roster.Options{Column: roster.Above}

// shape is a list as people keep it. It may ask only what answer settles, and its notes must have what it says.
type shape struct {
	data, want, says string
	answer           roster.Options
}

func (s shape) check(t *testing.T) {
	t.Helper()
	var options roster.Options
	list, err := roster.Read([]byte(s.data), options)
	for err != nil {
		asked := options
		switch list.Open {
		case roster.WhichColumn:
			options.Column, options.Headed = s.answer.Column, s.answer.Headed
		case roster.WhichMembers:
			options.Members = s.answer.Members
		case roster.WhichWords:
			options.Words = s.answer.Words
		case roster.WhichSheet:
			options.Sheet = s.answer.Sheet
		default:
		}
		if asked == options {
			t.Fatalf("refused, with the question %q: %v", list.Open, err)
		}
		list, err = roster.Read([]byte(s.data), options)
	}
	if got, want := spell(list.Teams), cmp.Or(s.want, twoTeams); got != want || options != s.answer {
		t.Fatalf("misread with %+v: got %q, want %q; the notes are %q", options, got, want, list.AllNotes())
	}
	if notes := fmt.Sprint(list.AllNotes()); !strings.Contains(notes, s.says) {
		t.Errorf("the notes %s do not say %q", notes, s.says)
	}
}

func checkShapes(t *testing.T, shapes map[string]shape) {
	t.Helper()
	for name, s := range shapes {
		t.Run(name, s.check)
	}
}

var rowPerChild = map[string]shape{
	"a child without a team": {
		data: "First Name,Last Name,Patrol\nMia,Reed,Otters\nEve,Holt,Hawks\nTom,Lake,Otters\nAl,Moss,\n",
		want: "Otters=Mia Reed+Tom Lake Hawks=Eve Holt", says: "no team: Al Moss",
	},
	"a blank among teams of one": {
		data: "id,team_name,town,name\n1,Otters,Rye,Mia\n2,Hawks,Ayr,Eve\n3,,Looe,Al\n4,Moles,Diss,Tom\n",
		want: "Otters=Mia Hawks=Eve Moles=Tom", says: "no team: Al",
	},
	"a blank in the last row": {data: "Team,Name\nOtters,Mia\nHawks,Eve\n,Al\n", want: "Otters=Mia Hawks=Eve", says: "no team: Al"},
	"words for no team":       {data: "Name,Team\nMia,Otters\nTom,Otters\nZed,-\nEve,Hawks\nAl,Hawks\nKit,TBD\nJo,?\n", says: "no team: Zed, Kit, Jo"},
	"a sign-up form": {
		data: "Timestamp,Email Address,Child's first name,Child's last name,Parent's name,Phone,Cabin\n" +
			"5/1/2027 9:00,a@example.org,Mia,Reed,Sue Reed,555 0101,Otters\n5/1/2027 9:30,b@example.org,Eve,Holt,Bob Holt,555 0102,Hawks\n",
		want: "Otters=Mia Reed Hawks=Eve Holt",
	},
	"a form that asks questions": {
		data:   "Timestamp,What is your name?,Which side are you on?\n1 May,Mia,Otters\n1 May,Tom,Otters\n2 May,Eve,Hawks\n2 May,Al,Hawks\n",
		answer: roster.Options{Column: "3", Headed: true},
	},
	"a Czech form": {data: "Časová značka;Jméno a příjmení dítěte;Datum narození;Jméno rodiče;Telefon;Oddíl\n1.5.2027;Jan Malý;2.3.2016;Petr Malý;777 000 111;Vydry\n" +
		"1.5.2027;Eva Nová;4.5.2015;Jana Nová;777 000 112;Vydry\n2.5.2027;Ota Král;1.1.2016;Ota Král;777 000 113;Sovy\n2.5.2027;Iva Bílá;9.9.2016;Eva Bílá;777 000 114;Sovy\n", want: dvaTymy},
	"a Russian register": {
		data: "Список детей, 2 смена;;;;;\n№ п/п;Фамилия;Имя;Отчество;Дата рождения;№ отряда\n1;Орлова;Аня;Ильинична;01.02.2016;1\n2;Ким;Ян;Олегович;03.04.2015;2\n;Итого: 2 чел.;;;;\n",
		want: "1=Аня Орлова 2=Ян Ким",
	},
	"an unknown heading for names": {data: "Team,Who,Age\nOtters,Mia,9\nOtters,Tom,10\nHawks,Eve,9\nHawks,Al,11\n", answer: roster.Options{Members: "2"}},
	"subtotals":                    {data: "Team,Name\nOtters,Mia\nOtters,Tom\nOtters total,2\nHawks,Eve\nHawks,Al\nHawks total,2\nGrand total,4\n"},
	"a team called Total Chaos":    {data: "Team,Name,Age\nOtters,Mia,9\nTotal Chaos,Eve,9\n", want: "Otters=Mia Total Chaos=Eve"},
	"headings in two rows":         {data: "Отряд;Участник;;Возраст\n;Фамилия;Имя;\nЁжики;Орлова;Аня;9\nСовы;Ким;Ян;10\n", want: "Ёжики=Аня Орлова Совы=Ян Ким"},
	"surname, comma, name":         {data: "Group,Campers\nOtters,\"Reed, Mia\"\nOtters,\"Lake, Tom\"\nHawks,\"Holt, Eve\"\n", want: "Otters=Reed, Mia+Lake, Tom Hawks=Holt, Eve"},
	"ditto marks":                  {data: "Tým;Jméno\nOtters;Mia\n-\"-;Tom\nHawks;Eve\n-//-;Al\n"},
	"two tables side by side":      {data: "Team,Name,,Team,Name\nOtters,Mia,,Hawks,Eve\nOtters,Tom,,Hawks,Al\n"},
	"staff among the children":     {data: "Name,Role,Cabin\nSam,Counselor,Otters\nMia,Camper,Otters\nTom,Camper,Otters\nEve,Camper,Hawks\nAl,Camper,Hawks\n", says: "Sam"},
	"a leader beside each child":   {data: "Team,Leader,Name\nOtters,Sam,Mia\nOtters,Sam,Tom\nHawks,Jo,Eve\nHawks,Jo,Al\n"},
	"a child in two teams":         {data: "Team,Name\nOtters,Mia Reed\nHawks,Mia Reed\n", want: "Otters=Mia Reed Hawks=Mia Reed", says: "more than one team: Mia Reed"},
	"a team without its accents":   {data: "Tým;Jméno\nLišky;Jan\nLisky;Eva\n", want: "Lišky=Jan Lisky=Eva", says: "Lišky, Lisky"},
	"no headings, with hobbies": {
		data:   "Mia,Reed,9,1,Judo\nEve,Holt,10,2,Piano\nTom,Lake,9,1,Piano\n",
		answer: roster.Options{Column: "4", Members: "1+2"}, want: "1=Mia Reed+Tom Lake 2=Eve Holt",
	},
	"no headings, with phones": {data: "Mia,555 0101,Otters\nTom,555 0102,Otters\nEve,555 0103,Hawks\nAl,555 0104,Hawks\n", answer: roster.Options{Column: "3"}},
	"dashes":                   {data: "Mia – Otters\nTom – Otters\nEve – Hawks\nAl – Hawks\n", answer: roster.Options{Column: "2"}},
}

func TestListWithARowForEachChild(t *testing.T) { checkShapes(t, rowPerChild) }

var rowPerTeam = map[string]shape{
	"a form sent twice":             {data: "Timestamp,Team Name,Member 1,Member 2\n9:00,Otters,Mia,Tom\n9:10,Hawks,Eve,Al\n9:12,Otters,Mia,tom\n", says: "counted once: Mia (Otters), tom (Otters)"},
	"a leader":                      {data: "Team Name,Leader Name,Member 1\nOtters,Mia,Tom\nHawks,Eve,Al\n", says: "Mia, Eve"},
	"a Czech captain":               {data: "Název týmu;Kapitán;Telefon na kapitána;2. člen;3. člen\nVydry;Jan Malý;777000111;Eva Nová;-\nSovy;Ota Král;777000112;Iva Bílá;\n", want: dvaTymy},
	"a captain who is listed again": {data: "Команда;Капитан;Вожатый;Состав\nСовы;Аня;Ольга Петровна;Аня, Ян и Лев\nЕжи;Оля;Иван Ильич;Ира, Юра\n", want: "Совы=Аня+Ян+Лев Ежи=Оля+Ира+Юра"},
	"an adult beside the children":  {data: "Oddíl;Vedoucí;Děti\nVydry;Petr;Jan Malý, Eva Nová\nSovy;Jana;Ota Král a Iva Bílá\n", want: dvaTymy},
	"members in two columns each": {
		data: "Team,Member 1 first name,Member 1 last name,Member 1 email,Member 2 first name,Member 2 last name\nOtters,Mia,Reed,m@example.org,Tom,Lake\nHawks,Eve,Holt,e@example.org,,\n",
		want: "Otters=Mia Reed+Tom Lake Hawks=Eve Holt",
	},
	"a count of members":         {data: "Team,Members\nOtters,5\nHawks,6\n", want: "Otters= Hawks="},
	"members past their heading": {data: "Team,Members,\nOtters,Mia,Tom\nHawks,Eve,Al\n"},
	"numbered in a cell":         {data: "Team;Members\nOtters;\"1. Mia\n2. Tom\"\nHawks;\"1) Eve\n2) Al\"\n"},
	"a hasty message":            {data: "Otters:Mia,Tom\nHawks:Eve,Al\n"},
	"no headings, but times":     {data: "9:00,Otters,Mia,Tom\n9:10,Hawks,Eve,Al\n", answer: roster.Options{Column: "2", Members: "all"}},
	"no headings, and one cell":  {data: "Otters;Mia, Tom\nHawks;Eve, Al\n", answer: roster.Options{Column: "1"}},
	"a message from a page":      {data: "Otters:\u00a0Mia,\u00a0Tom\nHawks\u00a0– Eve, Al\n"},
	"a message":                  {data: "Teams for tonight\nOtters: Mia, Tom\nHawks: Eve and Al\n"},
}

func TestListWithARowForEachTeam(t *testing.T) { checkShapes(t, rowPerTeam) }

var teamsAbove = map[string]shape{
	"blank lines between": {data: "Otters\nMia\nTom\n\nHawks\nEve\nAl\n", answer: above},
	"colons":              {data: "Otters:\nMia\nTom\nHawks:\nEve\nAl\n"},
	"numbered members":    {data: "Tábor 2027\n\nVydry\n1. Jan Malý\n2. Eva Nová\nSovy\n1. Ota Král\n2. Iva Bílá\n", want: dvaTymy, says: "Tábor 2027"},
	"a table for each": {
		data: "Отряд 1;;\nВожатый: Ольга Петровна;;\n№;ФИО;Возраст\n1;Орлова Аня;9\n2;Ким Ян;10\nВсего: 2;;\n;;\nОтряд 2;;\nВожатый: Иван Ильич;;\n№;ФИО;Возраст\n1;Попов Лев;9\n",
		want: "Отряд 1=Орлова Аня+Ким Ян Отряд 2=Попов Лев", says: "Ольга Петровна",
	},
	"under one row of headings": {data: "Č.;Jméno;Příjmení;Věk\nVydry;;;\n1;Jan;Malý;9\n2;Eva;Nová;10\nSovy;;;\n3;Ota;Král;9\n4;Iva;Bílá;9\n", want: dvaTymy},
	"in the column of names":    {data: "Name,Age\nOtters,\nMia,9\nTom,10\nHawks,\nEve,9\nAl,11\n", answer: above},
	"patrols":                   {data: "Otter Patrol\nMia (PL)\nTom\nHawk Patrol\nEve (PL)\nAl\n", answer: above, want: "Otter Patrol=Mia+Tom Hawk Patrol=Eve+Al"},
	"labelled":                  {data: "Patrol:,Otters\nMia,9\nTom,10\nPatrol:,Hawks\nEve,9\nAl,11\n"},
	"teams that only seem so":   {data: "Team Rocket\nOtters\nRed Squad\nHawks\n", want: "Team Rocket= Otters= Red Squad= Hawks="},
	"a title above teams":       {data: "Summer camp\n\nOtters\nHawks\n", want: "Summer camp= Otters= Hawks=", says: "Summer camp"},
}

func TestListWithEachTeamAboveItsMembers(t *testing.T) { checkShapes(t, teamsAbove) }

var columnPerTeam = map[string]shape{
	"plain":            {data: "Otters,Hawks\nMia,Eve\nTom,Al\n", answer: each},
	"numbered teams":   {data: "Rozdělení do oddílů;\n1. oddíl;2. oddíl\nJan;Ota\nEva;\n", want: "1. oddíl=Jan+Eva 2. oddíl=Ota"},
	"a row of leaders": {data: "Team,Otters,Hawks\nLeader,Sam,Jo\nMembers,Mia,Eve\n,Tom,Al\nTotal,2,2\n", says: "Sam (Otters), Jo (Hawks)"},
	"labelled leaders": {data: "Совы;Ежи\nВожатая: Ольга;Вожатый: Иван\nАня;Оля\nЯн;\n", answer: each, want: "Совы=Аня+Ян Ежи=Оля", says: "Ольга (Совы)"},
	"numbered rows":    {data: ",Otters,Hawks\n1,Mia,Eve\n2,Tom,Al\n3,,\n", answer: each},
	"ages beside":      {data: "Otters,,Hawks,\nName,Age,Name,Age\nMia,9,Eve,9\nTom,10,Al,11\n", answer: each},
	"in two bands":     {data: "Otters,Hawks\nMia,Eve\nTom,Al\n,\nMoles,Newts\nJo,Kit\n", answer: each, want: twoTeams + " Moles=Jo Newts=Kit"},
}

func TestListWithAColumnForEachTeam(t *testing.T) { checkShapes(t, columnPerTeam) }

func TestWorkbookAsPeopleKeepIt(t *testing.T) {
	merged := newWorkbook(t, page{"List", "Team,Name\nOtters,Mia\n,Tom\nHawks,Eve\n,Al\n,Kit"})
	must(t, merged.MergeCell("List", "B3", "B4"), merged.MergeCell("List", "B5", "B6"))
	few := newWorkbook(t, page{"List", "Team,Name\nMoles,Jo\nNewts,Kit\nOtters,Mia\n,Tom"})
	must(t, few.MergeCell("List", "B5", "B6"))
	checkShapes(t, map[string]shape{
		"a child below the merged cells": {data: save(t, merged), says: "no team: Kit"},
		"one merged cell":                {data: save(t, few), want: "Moles=Jo Newts=Kit Otters=Mia+Tom"},
		"a sheet for each team": {
			data:   workbook(t, page{"Otters", "Name,Age\nMia,9\nTom,10"}, page{"Hawks", "Name,Age\nEve,9\nAl,11"}),
			answer: roster.Options{Sheet: "*"},
		},
	})
}

var mixedHabits = map[string]shape{
	"dens under a title":                 {data: "Pack 42 Den Roster,,,\n,,,\nDen #,Scout Name,Parent/Guardian,Cell\n3,Mia,Sue,555-0101\n3,Tom,Ann,555-0102\n5,Eve,Bob,555-0103\n", want: "3=Mia+Tom 5=Eve"},
	"guardians with the same headings":   {data: "Group,First Name,Last Name,Guardian First Name,Guardian Last Name,Allergies\nOtters,Mia,Reed,Sue,Reed,none\nHawks,Eve,Holt,Bob,Holt,nuts\n", want: "Otters=Mia Reed Hawks=Eve Holt"},
	"a quiz":                             {data: "Team name,Contact name,Contact email,Team members (one per line)\nOtters,Sue,s@example.org,\"Mia\nTom\"\nHawks,Bob,b@example.org,\"Eve\nAl\"\n"},
	"teammates":                          {data: "Team,Captain,Teammate 1,Teammate 2\nOtters,Mia,Tom,\nHawks,Eve,Al,\n"},
	"boys and girls":                     {data: "Отряд;Мальчики;Девочки\nСовы;Ян;Аня\nСовы;Лев;Оля\nЕжи;Юра;Ира\n", answer: roster.Options{Members: "all"}, want: "Совы=Ян+Аня+Лев+Оля Ежи=Юра+Ира"},
	"a team written once beside numbers": {data: "Družstvo;Poř.;Příjmení a jméno;Ročník\nVydry;1;Malý Jan;2015\n;2;Nová Eva;2016\n;3;;\nSovy;1;Král Ota;2015\n;2;Bílá Iva;2016\n", want: "Vydry=Malý Jan+Nová Eva Sovy=Král Ota+Bílá Iva"},
	"classes":                            {data: "5А класс\nОрлова Аня\nКим Ян\n5Б класс\nПопов Лев\nРак Оля\n", want: "5А класс=Орлова Аня+Ким Ян 5Б класс=Попов Лев+Рак Оля"},
	"Roman numerals":                     {data: "I. oddíl;II. oddíl\nJan;Ota\nEva;Iva\n", answer: each, want: "I. oddíl=Jan+Eva II. oddíl=Ota+Iva"},
	"a wall with captains":               {data: "Tým;Vydry;Sovy\nKapitán;Jan Malý;Ota Král\n2;Eva Nová;Iva Bílá\n", want: dvaTymy},
	"members in one line below":          {data: "Otters:\nMia, Tom\nHawks:\nEve, Al\n", answer: above},
	"a message with leaders":             {data: "Отряд 1 (вожатая Ольга): Аня, Ян\nОтряд 2 (вожатый Иван): Лев, Оля\n", want: "Отряд 1 (вожатая Ольга)=Аня+Ян Отряд 2 (вожатый Иван)=Лев+Оля"},
	"a footnote":                         {data: "Name,Team\nMia,Otters\nTom,Otters\nEve,Hawks\nAl,Hawks\n,\n* arrives on Monday,\n", says: "arrives"},
	"numbered teams alone":               {data: "1. Otters\n2. Hawks\n3. Moles\n", want: "1. Otters= 2. Hawks= 3. Moles="},
	"labelled heads with tables":         {data: "Oddíl: Vydry;\nVedoucí: Petr;\nJméno;Příjmení\nJan;Malý\nEva;Nová\n;\nOddíl: Sovy;\nVedoucí: Jana;\nJméno;Příjmení\nOta;Král\nIva;Bílá\n", want: dvaTymy},
	"numbered under each team":           {data: "№;Совы;№;Ежи\n1;Аня;1;Лев\n2;Ян;2;Оля\n", answer: each, want: "Совы=Аня+Ян Ежи=Лев+Оля"},
	"a remark beside a team":             {data: "No,Name,Remarks\nOtters,,by the lake\n1,Mia,\n2,Tom,\nHawks,,\n3,Eve,late\n4,Al,\n"},
	"a gap in a wall":                    {data: "Cabin 1,Cabin 2\nMia,Eve\nTom,Al\n,\nJo,Kit\nZed,Bo\n", want: "Cabin 1=Mia+Tom+Jo+Zed Cabin 2=Eve+Al+Kit+Bo"},
	"dashes in teams":                    {data: "Team,Name\nA - Otters,Mia\nB - Hawks,Eve\n", want: "A - Otters=Mia B - Hawks=Eve"},
	"members out of order":               {data: "Member 2,Captain,Team\nTom,Mia,Otters\nAl,Eve,Hawks\n"},
	"a dream team and a wolf pack":       {data: "Dream Team\nA\nOwls\nWolf Pack\nMoles\nNewts\n", want: "Dream Team= A= Owls= Wolf Pack= Moles= Newts="},
	"a troop's export": {
		data: "Member ID,Last Name,First Name,Nickname,Rank,Position,Patrol Name,Parent First Name,Parent Last Name\n" +
			"101,Reed,Mia,,Star,Patrol Leader,Otters,Sue,Reed\n102,Lake,Tom,Tommy,Scout,,Otters,Ann,Lake\n103,Holt,Eve,,Life,Scribe,Hawks,Bob,Holt\n104,Moss,Al,,Scout,,Unassigned,Di,Moss\n",
		want: "Otters=Mia Reed+Tom Lake Hawks=Eve Holt", says: "Al Moss",
	},
	"a school's houses": {
		data:   "Oakfield Primary - Sports Day,,,\nPrinted 3 July,,,\n,,,\nPupil Name,Year,Form,House\n\"Reed, Mia\",5,5A,Red\n\"Lake, Tom\",5,5B,Blue\n\"Holt, Eve\",6,6A,Red\n",
		answer: roster.Options{Column: "House"}, want: "Red=Reed, Mia+Holt, Eve Blue=Lake, Tom",
	},
	"a form's own name column":     {data: "ID,Start time,Completion time,Email,Name,Team name,Player 1 (captain),Player 2,Player 3 (optional)\n1,5/1/27,5/1/27,s@example.org,Sue Reed,Otters,Mia,Tom,\n2,5/1/27,5/1/27,b@example.org,Bob Holt,Hawks,Eve,Al,n/a\n"},
	"nicknames":                    {data: "Družina;Přezdívka;Jméno;Příjmení;Rok narození\nVydry;Bobr;Jan;Malý;2015\n;Pírko;Eva;Nová;2016\nSovy;Šíp;Ota;Král;2015\n;Myška;Iva;Bílá;2016\nCelkem dětí;4;;;\n", want: dvaTymy},
	"only nicknames":               {data: "Družina;Přezdívka\nVydry;Bobr\nSovy;Šíp\n", want: "Vydry=Bobr Sovy=Šíp"},
	"a patrol's leader and deputy": {data: "Družina;Rádce;Podrádce;Členové\nVydry;Bobr;Pírko;Šíp, Myška\nSovy;Sysel;;Liška\n", want: "Vydry=Bobr+Pírko+Šíp+Myška Sovy=Sysel+Liška"},
	"a leader beside a heading":    {data: "1. oddíl;vedoucí: Petr\nJan Malý;9 let\nEva Nová;10 let\n2. oddíl;vedoucí: Jana\nOta Král;9 let\n", want: "1. oddíl=Jan Malý+Eva Nová 2. oddíl=Ota Král", says: "Petr"},
	"named squads":                 {data: "1 отряд «Совы»\n1. Орлова Аня\n2. Ким Ян\n\n2 отряд «Ежи»\n1. Попов Лев\n\nНачальник лагеря ______\n", want: "1 отряд «Совы»=Орлова Аня+Ким Ян 2 отряд «Ежи»=Попов Лев"},
	"a Russian form": {
		data: "Отметка времени,Название команды,ФИО капитана,Класс,Участник №2 (ФИО),Участник №3 (ФИО),ФИО руководителя,Телефон руководителя\n01.05.2027,Совы,Орлова Аня,5А,Ким Ян,,Ольга Петровна,+7 900 000-00-00\n02.05.2027,Ежи,Попов Лев,5Б,Рак Оля,Цой Ира,Иван Ильич,+7 900 000-00-01\n",
		want: "Совы=Орлова Аня+Ким Ян Ежи=Попов Лев+Рак Оля+Цой Ира",
	},
	"a full name in words":   {data: "№;Фамилия, имя, отчество ребенка;Школа;Отряд\n1;Орлова Аня Ильинична;12;Совы\n2;Ким Ян Олегович;3;Ежи\n", want: "Совы=Орлова Аня Ильинична Ежи=Ким Ян Олегович"},
	"cabins with counselors": {data: ",Cabin 1,Cabin 2\nCounselor,Sam,Jo\n1,Mia,Eve\n2,Tom,Al\n", want: "Cabin 1=Mia+Tom Cabin 2=Eve+Al", says: "Sam"},
	"unlabelled leaders":     {data: "Otters,Hawks\nSam,Jo\n,\nMia,Eve\nTom,Al\n", answer: each, want: "Otters=Sam+Mia+Tom Hawks=Jo+Eve+Al", says: "count as members: Sam, Jo"},
	"unnumbered leaders":     {data: ",Otters,Hawks\n,Sam,Jo\n1,Mia,Eve\n2,Tom,Al\n", answer: each, want: "Otters=Sam+Mia+Tom Hawks=Jo+Eve+Al", says: "count as members: Sam, Jo"},
	"Team Red and Team Blue": {data: "Team Red,,Team Blue\nMia,,Eve\nTom,,Al\n2,,2\n", answer: each, want: "Team Red=Mia+Tom Team Blue=Eve+Al"},
	"a wall of full names":   {data: "Vydry;;Sovy;\nJan;Malý;Ota;Král\nEva;Nová;Iva;Bílá\n", answer: roster.Options{Column: "each", Members: "1+2"}, want: dvaTymy},
	"an uneven wall":         {data: "Otters\tHawks\tMoles\nMia\tEve\tJo\nTom\tAl\t\n\tKit\t\n\tZed\t\n", answer: each, want: "Otters=Mia+Tom Hawks=Eve+Al+Kit+Zed Moles=Jo"},
	"a wall with a crew":     {data: "Crew,Otters,Hawks\nJo,Mia,Eve\nKit,Tom,Al\n", answer: each, want: "Crew=Jo+Kit " + twoTeams},
	"indented":               {data: "Otters,\n,Mia\n,Tom\nHawks,\n,Eve\n,Al\n"},
	"bullets":                {data: "Otters\n- Mia\n- Tom\nHawks\n- Eve\n- Al\n"},
	"capitals":               {data: "OTTERS\nMia\nTom\nHAWKS\nEve\nAl\n", answer: above, want: "OTTERS=Mia+Tom HAWKS=Eve+Al"},
	"counts beside teams":    {data: "Otters (2)\nMia\nTom\n\nHawks (2)\nEve\nAl\n", answer: above},
	"a Markdown table":       {data: "| Team | Name |\n|------|------|\n| Otters | Mia |\n| Otters | Tom |\n| Hawks | Eve |\n| Hawks | Al |\n"},
	"numbers as headings":    {data: "Team,1,2,3\nOtters,Mia,Tom,\nHawks,Eve,Al,\n", answer: roster.Options{Members: "all"}},
	"a waiting list":         {data: "Team,Name\nOtters,Mia\nOtters,Tom\nHawks,Eve\nHawks,Al\n,\nWaiting list,\n,Kit\n,Jo\n", want: twoTeams + " Waiting list=", says: "no team: Kit, Jo"},
	"a team and its colour":  {data: "Team,Colour,Captain\nOtters,red,Mia\nHawks,blue,Eve\n", want: "Otters= Hawks=", says: "Captain"},
	"a team in each row":     {data: "1,Otters,Mia,Tom\n2,Hawks,Eve,Al\n", answer: roster.Options{Column: "2", Members: "all"}},
	"ticks":                  {data: "Name,Otters,Hawks\nMia,x,\nTom,x,\nEve,,x\nAl,,x\nKit,,\n", answer: each, says: "Kit"},
}

func TestListWithSeveralHabitsAtOnce(t *testing.T) { checkShapes(t, mixedHabits) }

var lookalikes = map[string]shape{
	"children who come by coach": {data: "Team,Name,Transport\nOtters,Mia,Coach\nOtters,Tom,Car\nHawks,Eve,Coach\nHawks,Al,Train\n"},
	"a parent's job":             {data: "Имя;Отряд;Кем работает мама\nАня;1;учитель\nЯн;1;врач\nЛев;2;воспитатель\n", want: "1=Аня+Ян 2=Лев"},
	"roles in several words": {
		data: "Name,Patrol,Role\nMia,Otters,Assistant Patrol Leader\nTom,Otters,\nEve,Hawks,\nAl,Hawks,Scribe\nSam,Hawks,Adult helper\n", says: "not members: Sam",
	},
	"a Czech role":               {data: "Oddíl;Jméno;Funkce\nVydry;Petr;oddílový vedoucí\nVydry;Jan;\n", want: "Vydry=Petr+Jan", says: "count as members: Petr"},
	"roles under any heading":    {data: "Team,Name,Is a\nOtters,Sam,Staff\nOtters,Mia,Camper\nOtters,Tom,Camper\nHawks,Eve,Camper\nHawks,Al,Camper\n", says: "Sam"},
	"a team in two spellings":    {data: "Jméno;Oddíl\nJan;2\nEva;2. oddíl\n", want: "2=Jan 2. oddíl=Eva", says: "one team: 2, 2. oddíl"},
	"staff below the last cabin": {data: "Cabin 1\nMia\nTom\nCabin 2\nEve\nStaff\nSam\n", want: "Cabin 1=Mia+Tom Cabin 2=Eve+Staff+Sam", says: "not be names: Staff"},
	"staff in place of a team":   {data: "Team,Name\nOtters,Mia\nStaff,Sam\n", want: "Otters=Mia Staff=Sam", says: "not be teams: Staff"},
	"children yet to be placed":  {data: "Otters:\nMia\nTom\n\nHawks:\nEve\nAl\n\nNot yet placed:\nKit\nJo\n", says: "no team: Kit, Jo"},
	"the absent":                 {data: "Otters: Mia, Tom\nHawks: Eve, Al\nAbsent: Kit, Bo\n", want: twoTeams + " Absent=Kit+Bo", says: "not be teams: Absent"},
	"a forgotten colon": {
		data: "Otters:\nMia\nTom\n\nHawks\nEve\n\nMoles:\nJo\n", want: "Otters=Mia+Tom+Hawks+Eve Moles=Jo", says: "put a colon after it: Hawks",
	},
	"surnames first in one cell": {data: "Team;Members\nOtters;\"Reed, Mia; Lake, Tom\"\nHawks;\"Holt, Eve\nMoss, Al\"\n", want: "Otters=Reed, Mia+Lake, Tom Hawks=Holt, Eve+Moss, Al"},
	"numbered in one line":       {data: "Team,Members\nOtters,1. Mia 2. Tom\nHawks,1) Eve 2) Al\n"},
	"two on one line":            {data: "Otters:\nMia, Tom\nKit\nHawks:\nEve\nAl\n", want: "Otters=Mia, Tom+Kit Hawks=Eve+Al", says: "not be names: Mia, Tom"},
	"a zero in front":            {data: "Name,Team\nMia,1\nTom,01\n", want: "1=Mia 01=Tom", says: "one team: 1, 01"},
	"either team":                {data: "Name,Team\nMia,Otters\nTom,Otters/Hawks\n", want: "Otters=Mia Otters/Hawks=Tom", says: "not be teams: Otters/Hawks"},
	"named teams below a wall": {
		data: "Cabin 1,Cabin 2\nMia,Eve\n,\nOtters,Hawks\nJo,Kit\n", want: "Cabin 1=Mia+Otters+Jo Cabin 2=Eve+Hawks+Kit", says: "colon after it: Otters, Hawks",
	},
	"slashes":                 {data: "Team;Members\nOtters;Mia / Tom\nHawks;Eve / Al\n"},
	"a comma within brackets": {data: "Team;Members\nOtters;Mia (nuts, milk), Tom\nHawks;Eve, Al\n", want: "Otters=Mia (nuts, milk)+Tom Hawks=Eve+Al"},
	"twins in one row":        {data: "Team,Name\nOtters,Mia & Tom\nHawks,Eve\nHawks,Al\n", want: "Otters=Mia & Tom Hawks=Eve+Al", says: "not be names: Mia & Tom"},
	"sixes":                   {data: "Six\tSixer\tSeconder\tCubs\nRed\tMia\tTom\tJo, Kit\nBlue\tEve\tAl\tBo\n", want: "Red=Mia+Tom+Jo+Kit Blue=Eve+Al+Bo"},
	"a child below a gap":     {data: "Team,Name\nOtters,Mia\n,Tom\nHawks,Eve\n,Al\n,\n,Kit\n,Jo\n", says: "no team: Kit, Jo"},
	"dashes, but for one": {
		data: "Mia - X\nTom - X\nJo - X\nBo - X\nEve - Y\nAl - Y\nCy - Y\nDi - Y\nKit\n", answer: roster.Options{Column: "2"},
		want: "X=Mia+Tom+Jo+Bo Y=Eve+Al+Cy+Di", says: "no team: Kit",
	},
	"teams in brackets": {
		data: "Mia (X)\nTom (X)\nJo (X)\nBo (Y)\nEve (Y)\nAl (Y)\nCy (Z)\nDi (Z)\nKit (Z)\n", answer: roster.Options{Column: "2"},
		want: "X=Mia+Tom+Jo Y=Bo+Eve+Al Z=Cy+Di+Kit",
	},
}

func TestListThatLooksLikeAnother(t *testing.T) { checkShapes(t, lookalikes) }

var second, line = roster.Options{Column: "2"}, roster.Options{Column: roster.WholeLine}

var linesInParts = map[string]shape{
	"brackets":            {data: "Mia (Otters)\nTom (Otters)\nEve (Hawks)\nAl (Hawks)\n", answer: second},
	"teams of one":        {data: "Mia (Otters)\nEve(Hawks)\n", answer: second, want: "Otters=Mia Hawks=Eve"},
	"two without a team":  {data: "1. Mia (Otters)\n2. Tom (Otters)\n3. Eve (Hawks)\n4. Al (Hawks)\n5. Kit\n6. Jo\n", answer: second, says: "no team: Kit, Jo"},
	"under a heading":     {data: "Name\nMia (Otters)\nTom (Otters)\nEve (Hawks)\nAl (Hawks)\n", answer: second},
	"under a title":       {data: "Teams\nMia (Otters)\nTom (Otters)\nEve (Hawks)\nAl (Hawks)\n", answer: second},
	"colons":              {data: "Otters: Mia\nOtters: Tom\nHawks: Eve\nHawks: Al\n", answer: roster.Options{Column: "1"}},
	"members in brackets": {data: "Otters (Mia, Tom)\nHawks (Eve, Al)\n", answer: roster.Options{Column: "1"}},
	"commas":              {data: "Mia, Otters\nTom, Otters\nEve, Hawks\n", answer: second, want: "Otters=Mia+Tom Hawks=Eve"},
	"a team in each line": {data: "Otters, Mia, Tom\nHawks, Eve, Al\n", answer: roster.Options{Column: "1"}},
	"long names of teams": {data: "Mia - Big Wet Otters\nTom - Big Wet Otters\nEve - Hawks\n", answer: second, want: "Big Wet Otters=Mia+Tom Hawks=Eve"},
	"teams with colours":  {data: "Otters (red)\nHawks (blue)\n", answer: line, want: "Otters (red)= Hawks (blue)="},
	"numbered teams":      {data: "Team 1 - Otters\nTeam 2 - Hawks\n", want: "Team 1 - Otters= Team 2 - Hawks="},
	"one remark":          {data: "Otters (girls)\nHawks\nMoles\n", want: "Otters (girls)= Hawks= Moles="},
}

func TestLinesThatMayBeAChildAndATeamAreAskedAbout(t *testing.T) {
	checkShapes(t, linesInParts)
	for name, list := range linesInParts {
		if got := roster.IsTable(list.data); got != (list.answer.Column != "") {
			t.Errorf("%s: IsTable is %v", name, got)
		}
	}
	expectRefusal(t, linesInParts["under a heading"].data, "roster.column.line", `"Mia (Otters)" could be a team`)
	checkShapes(t, map[string]shape{
		"headed teams":       {data: "Team\nOtters (red)\nHawks (blue)\n", want: "Otters (red)= Hawks (blue)="},
		"labelled members":   {data: "Otters:\nMia (PL)\nTom (APL)\nHawks:\nEve (PL)\nAl (APL)\n", answer: above},
		"children's sheet":   {data: workbook(t, page{"List", linesInParts["brackets"].data}), answer: second},
		"the sheet of teams": {data: workbook(t, page{"List", "Otters (red)\nHawks (blue)"}), answer: line, want: "Otters (red)= Hawks (blue)="},
	})
}

func TestMembersThatOnlySpacesDivideAreAskedAbout(t *testing.T) {
	const message = "Otters: Amy Bo Cal Dee\nHawks: Eve Al\n"
	words := func(each string) roster.Options { return roster.Options{Words: each} }
	checkShapes(t, map[string]shape{
		"first names":       {data: message, answer: words("1"), want: "Otters=Amy+Bo+Cal+Dee Hawks=Eve+Al"},
		"beside commas":     {data: "Otters: Amy Bo Cal\nHawks: Eve, Al Moss\n", answer: words("1"), want: "Otters=Amy+Bo+Cal Hawks=Eve+Al Moss"},
		"full names":        {data: "Tým;Jméno\nVydry;Jan Malý Eva Nová\nSovy;Ota Král Iva Bílá\n", answer: words("2"), want: dvaTymy},
		"a word over":       {data: "Vydry: Jan Malý Eva Nová\nSovy: Anna Marie Nováková\n", answer: words("2"), want: "Vydry=Jan Malý+Eva Nová Sovy=Anna Marie Nováková"},
		"patronymics":       {data: "Совы: Орлова Аня Ильинична Ким Ян Олегович\nЕжи: Попов Лев Ильич\n", answer: words("3"), want: "Совы=Орлова Аня Ильинична+Ким Ян Олегович Ежи=Попов Лев Ильич"},
		"beside a captain":  {data: "Team,Captain,Members\nOtters,Mia Reed,Amy Bo Cal\nHawks,Eve Holt,Al\n", answer: words("1"), want: "Otters=Mia Reed+Amy+Bo+Cal Hawks=Eve Holt+Al"},
		"below the team":    {data: "Otters:\nAmy Bo Cal\nHawks:\nEve Al\n", answer: roster.Options{Column: roster.Above, Words: "1"}, want: "Otters=Amy+Bo+Cal Hawks=Eve+Al"},
		"one name":          {data: "Vydry: Anna Marie Nováková\nSovy: Ota Král\n", answer: words("all"), want: "Vydry=Anna Marie Nováková Sovy=Ota Král"},
		"headed as one":     {data: "Tým;Jméno\nVydry;Anna Marie Nováková\nSovy;Ota Král\n", want: "Vydry=Anna Marie Nováková Sovy=Ota Král"},
		"among other names": {data: "Vydry: Anna Marie Nováková, Jan Malý\nSovy: Ota Král\n", want: "Vydry=Anna Marie Nováková+Jan Malý Sovy=Ota Král"},
		"like the others":   {data: "Совы: Орлова Аня Ильинична, Ким Ян Олегович\nЕжи: Попов Лев Ильич\n", want: "Совы=Орлова Аня Ильинична+Ким Ян Олегович Ежи=Попов Лев Ильич"},
		"a forgotten comma": {data: "Otters: Amy Bo Cal and Dee\nHawks: Eve, Al\n", want: "Otters=Amy Bo Cal+Dee Hawks=Eve+Al", says: "not be names: Amy Bo Cal"},
	})
	got := expectRefusal(t, message, "roster.words", "Amy Bo Cal Dee").Words
	if want := "[{1 Amy / Bo / Cal / Dee} {2 Amy Bo / Cal Dee} {all Amy Bo Cal Dee}]"; fmt.Sprint(got) != want {
		t.Errorf("the choices are %v, want %s", got, want)
	}
}
