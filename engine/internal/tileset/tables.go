package tileset

// table is all that is said about one language. Games store tiles by their characters and draw them
// by their order, so a released table never changes.
type table struct {
	// language is the tag, and name what the language is called in English.
	language, name string
	// tiles lists the letters in alphabetical order. Every set also has two blanks.
	tiles []row
	// vowels holds the tiles that a rack needs some of, but not too many.
	vowels string
	// standIns gives each face of several characters a capital that no other tile of the set has.
	standIns []rewrite
	// dropsAccents reads an accented letter that has no tile as the plain one.
	dropsAccents bool
	// rewrites spells the other capitals that have no tile.
	rewrites []rewrite
	// capitalizesNouns says that a word which starts with a capital need not be a name.
	capitalizesNouns bool
}

type row struct {
	face         string
	count, value int
}

type rewrite struct {
	char rune
	text string
}

var tables = [...]table{
	{
		language: "en", name: "English",
		tiles: []row{
			{"A", 9, 1}, {"B", 2, 3}, {"C", 2, 3}, {"D", 4, 2}, {"E", 12, 1}, {"F", 2, 4}, {"G", 3, 2},
			{"H", 2, 4}, {"I", 9, 1}, {"J", 1, 8}, {"K", 1, 5}, {"L", 4, 1}, {"M", 2, 3}, {"N", 6, 1},
			{"O", 8, 1}, {"P", 2, 3}, {"Q", 1, 10}, {"R", 6, 1}, {"S", 4, 1}, {"T", 6, 1}, {"U", 4, 1},
			{"V", 2, 4}, {"W", 2, 4}, {"X", 1, 8}, {"Y", 2, 4}, {"Z", 1, 10},
		},
		vowels: "AEIOU",
	},
	{
		language: "fr", name: "French",
		tiles: []row{
			{"A", 9, 1}, {"B", 2, 3}, {"C", 2, 3}, {"D", 3, 2}, {"E", 15, 1}, {"F", 2, 4}, {"G", 2, 2},
			{"H", 2, 4}, {"I", 8, 1}, {"J", 1, 8}, {"K", 1, 10}, {"L", 5, 1}, {"M", 3, 2}, {"N", 6, 1},
			{"O", 6, 1}, {"P", 2, 3}, {"Q", 1, 8}, {"R", 6, 1}, {"S", 6, 1}, {"T", 6, 1}, {"U", 6, 1},
			{"V", 2, 4}, {"W", 1, 10}, {"X", 1, 10}, {"Y", 1, 10}, {"Z", 1, 10},
		},
		vowels:       "AEIOUY",
		dropsAccents: true,
		rewrites:     []rewrite{{'Æ', "AE"}, {'Œ', "OE"}},
	},
	{
		language: "de", name: "German",
		tiles: []row{
			{"A", 5, 1}, {"Ä", 1, 6}, {"B", 2, 3}, {"C", 2, 4}, {"D", 4, 1}, {"E", 15, 1}, {"F", 2, 4},
			{"G", 3, 2}, {"H", 4, 2}, {"I", 6, 1}, {"J", 1, 6}, {"K", 2, 4}, {"L", 3, 2}, {"M", 4, 3},
			{"N", 9, 1}, {"O", 3, 2}, {"Ö", 1, 8}, {"P", 1, 4}, {"Q", 1, 10}, {"R", 6, 1}, {"S", 7, 1},
			{"T", 6, 1}, {"U", 6, 1}, {"Ü", 1, 6}, {"V", 1, 6}, {"W", 1, 3}, {"X", 1, 8}, {"Y", 1, 10},
			{"Z", 1, 3},
		},
		vowels:           "AÄEIOÖUÜY",
		dropsAccents:     true,
		rewrites:         []rewrite{{'ß', "SS"}, {'ẞ', "SS"}},
		capitalizesNouns: true,
	},
	{
		language: "es", name: "Spanish",
		tiles: []row{
			{"A", 12, 1}, {"B", 2, 3}, {"C", 4, 3}, {"CH", 1, 5}, {"D", 5, 2}, {"E", 12, 1}, {"F", 1, 4},
			{"G", 2, 2}, {"H", 2, 4}, {"I", 6, 1}, {"J", 1, 8}, {"L", 4, 1}, {"LL", 1, 8}, {"M", 2, 3},
			{"N", 5, 1}, {"Ñ", 1, 8}, {"O", 9, 1}, {"P", 2, 3}, {"Q", 1, 5}, {"R", 5, 1}, {"RR", 1, 8},
			{"S", 6, 1}, {"T", 4, 1}, {"U", 5, 1}, {"V", 1, 4}, {"X", 1, 8}, {"Y", 1, 4}, {"Z", 1, 10},
		},
		vowels:       "AEIOU",
		standIns:     []rewrite{{'Č', "CH"}, {'Ľ', "LL"}, {'Ř', "RR"}},
		dropsAccents: true,
	},
	{
		language: "nl", name: "Dutch",
		tiles: []row{
			{"A", 6, 1}, {"B", 2, 3}, {"C", 2, 5}, {"D", 5, 2}, {"E", 18, 1}, {"F", 2, 4}, {"G", 3, 3},
			{"H", 2, 4}, {"I", 4, 1}, {"J", 2, 4}, {"K", 3, 3}, {"L", 3, 3}, {"M", 3, 3}, {"N", 10, 1},
			{"O", 6, 1}, {"P", 2, 3}, {"Q", 1, 10}, {"R", 5, 2}, {"S", 5, 2}, {"T", 5, 2}, {"U", 3, 4},
			{"V", 2, 4}, {"W", 2, 5}, {"X", 1, 8}, {"Y", 1, 8}, {"Z", 2, 4},
		},
		vowels:       "AEIOUY",
		dropsAccents: true,
		rewrites:     []rewrite{{'Ĳ', "IJ"}},
	},
	{
		language: "pl", name: "Polish",
		tiles: []row{
			{"A", 9, 1}, {"Ą", 1, 5}, {"B", 2, 3}, {"C", 3, 2}, {"Ć", 1, 6}, {"D", 3, 2}, {"E", 7, 1},
			{"Ę", 1, 5}, {"F", 1, 5}, {"G", 2, 3}, {"H", 2, 3}, {"I", 8, 1}, {"J", 2, 3}, {"K", 3, 2},
			{"L", 3, 2}, {"Ł", 2, 3}, {"M", 3, 2}, {"N", 5, 1}, {"Ń", 1, 7}, {"O", 6, 1}, {"Ó", 1, 5},
			{"P", 3, 2}, {"R", 4, 1}, {"S", 4, 1}, {"Ś", 1, 5}, {"T", 3, 2}, {"U", 2, 3}, {"W", 4, 1},
			{"Y", 4, 2}, {"Z", 5, 1}, {"Ź", 1, 9}, {"Ż", 1, 5},
		},
		vowels: "AĄEĘIOÓUY",
	},
}
