package roster

var (
	englishHeadings = map[role]string{
		teamName:   "team, teams, team name, name of your team, team names, name of team, group name",
		teamNumber: "team no, team number",
		unitName:   "den, den name, den number, pack, six, lodge, colony, unit, unit name, section, tribe, clan, cabin, cabin name, cabin number, bunk, house, house name, class, class name, form, homeroom, patrol name, squad name, crew name, troop name, troop number, group no, group number, team id",
		origin:     "school, school name, club, organisation, organization, institution, affiliation",
		groupName:  "group, groups, squad, patrol, crew, troop",
		fullName:   "member, member name, team member, team member name, scout, full name, player, player name, participant, child, camper, student, pupil",
		givenName:  "name, first, first name, given name, forename",
		surname:    "last, last name, surname, family name",
		nickname:   "nickname",
		nameList:   "members, team members, names, players, participants, children, campers, kids, students, pupils, scouts, cubs",
	}
	czechHeadings = map[role]string{
		teamName:  "tým, týmy, družstvo, družstva, název týmu, název družstva, jméno týmu, jméno družstva, název oddílu",
		unitName:  "šestka, smečka, roj, hlídka, posádka, kmen, parta, chatka, třída, kroužek, skupinka, název družiny, název skupiny, název hlídky, číslo týmu, č. týmu, č. oddílu, číslo družstva, číslo oddílu, číslo skupiny",
		origin:    "škola, název školy, klub, středisko, organizace",
		groupName: "oddíl, oddíly, skupina, skupiny, družina, družiny, družinka",
		fullName:  "člen, člen týmu, jméno člena, celé jméno, jméno a příjmení, příjmení a jméno, hráč, účastník, dítě, jméno dítěte, žák",
		givenName: "jméno, křestní jméno",
		surname:   "příjmení",
		nickname:  "přezdívka",
		nameList:  "členové, členové týmu, jména, hráči, účastníci, děti, žáci, složení, složení týmu",
	}
	russianHeadings = map[role]string{
		teamName:   "команда, команды, отряд, отряды, название команды, название отряда",
		teamNumber: "номер отряда, № отряда",
		unitName:   "патруль, дружина, отделение, стая, шестёрка, звёздочка, экипаж, бригада, племя, домик, класс, кружок, название группы, название звена, номер команды, номер группы",
		origin:     "школа, название школы, клуб, организация, учебное заведение",
		groupName:  "группа, группы, звено",
		fullName:   "участник, имя участника, игрок, ребёнок, ученик, член команды, фио, фи, фамилия имя отчество, фио ребёнка, фио участника, фамилия и имя, имя и фамилия, фамилия имя, имя фамилия, полное имя",
		givenName:  "имя",
		surname:    "фамилия",
		nickname:   "прозвище, позывной",
		nameList:   "участники, игроки, дети, имена, состав, состав команды, члены команды, состав отряда, список детей, ученики",
	}
	roles = index(englishHeadings, czechHeadings, russianHeadings)
)

// Words that may stand round a heading, as in "What is your child's first name?" or "Jméno 2. člena".
type word int

const (
	filler word = iota + 1
	ofPerson
	ofTeam
	ofRank
	ofRemark
	captain // a child
	leader  // a child or an adult
	adult
)

var words = index(map[word]string{
	filler:   "what, which, is, your, of, s, st, nd, rd, th, vaše, vašeho, tvoje, č, ваше, вашего, й, полностью",
	ofPerson: "member, teammate, player, participant, child, childs, camper, student, pupil, scout, člen, člena, hráč, hráče, účastník, účastníka, dítě, dítěte, žák, žáka, участник, участника, игрок, игрока, ребёнок, ребёнка, ученик, ученика, обучающегося",
	ofTeam:   "týmu, oddílu, hlídky, отряда",
	ofRank:   "role, roles, position, type, status, category, funkce, pozice, typ, kategorie, роль, должность, статус, категория",
	ofRemark: "note, notes, remark, remarks, comment, comments, poznámka, poznámky, pozn, примечание, примечания, комментарий",
	captain:  "captain, sixer, seconder, pl, apl, kapitán, kapitána, kapitánka, rádce, rádkyně, podrádce, капитан, капитана, командир, командира",
	leader:   "leader, leaders, vedoucí, vedoucího, лидер, лидера",
	adult:    "adult, adults, dospělý, dospělí, взрослый, взрослые, counsellor, counsellors, counselor, counselors, staff, teacher, coach, instruktor, praktikant, učitel, učitelka, trenér, вожатый, вожатая, вожатые, вожатого, воспитатель, учитель, тренер, руководитель, руководителя",
})
