package names

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/parlor/parlor/internal/sentence"
)

// naming is how a language makes a name of a mood and an animal. A model chose the words, leaving out
// animals that the language uses as insults.
type naming struct {
	// order is a format for the mood and the animal.
	order string
	// moods has a mood's forms for each gender, parted by "/", or one form for all.
	moods string
	// animals has a list for each gender.
	animals []string
}

var namings = map[sentence.Language]naming{
	sentence.English: {
		order: "%s %s",
		moods: `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Curious Dapper Eager Gentle Golden Happy
			Jolly Keen Kind Lively Lucky Mellow Merry Nimble Noble Plucky Quick Quiet Sunny Swift Tidy Wise Witty`,
		animals: []string{`Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Hedgehog Heron Ibis Koala Lark Lemur Llama
			Lynx Magpie Marten Moose Newt Otter Owl Panda Penguin Puffin Raven Robin Seal Tiger Turtle Wren`},
	},
	"de": {
		order: "%s %s",
		moods: `Bunter/Bunte/Buntes Cleverer/Clevere/Cleveres Edler/Edle/Edles Eifriger/Eifrige/Eifriges
			Flinker/Flinke/Flinkes Flotter/Flotte/Flottes Freier/Freie/Freies Froher/Frohe/Frohes
			Fröhlicher/Fröhliche/Fröhliches Goldener/Goldene/Goldenes Heiterer/Heitere/Heiteres Kluger/Kluge/Kluges
			Kühner/Kühne/Kühnes Leiser/Leise/Leises Lustiger/Lustige/Lustiges Munterer/Muntere/Munteres
			Mutiger/Mutige/Mutiges Netter/Nette/Nettes Pfiffiger/Pfiffige/Pfiffiges Ruhiger/Ruhige/Ruhiges
			Sanfter/Sanfte/Sanftes Schlauer/Schlaue/Schlaues Schneller/Schnelle/Schnelles Sonniger/Sonnige/Sonniges
			Starker/Starke/Starkes Tapferer/Tapfere/Tapferes Treuer/Treue/Treues Wacher/Wache/Waches
			Weiser/Weise/Weises Witziger/Witzige/Witziges`,
		animals: []string{
			`Adler Biber Dachs Delfin Elch Falke Fuchs Gecko Igel Koala Kranich Luchs Otter Panda Pinguin Rabe Tiger`,
			`Amsel Antilope Biene Eule Gazelle Giraffe Lerche Libelle Möwe Robbe Schwalbe`,
			`Alpaka Känguru Lama Pony Reh Rentier Wiesel Zebra`,
		},
	},
	"es": {
		order: "%[2]s %[1]s",
		moods: `Ágil Alegre Amable Astuto/Astuta Atento/Atenta Audaz Azul Brillante Capaz Cordial Curioso/Curiosa
			Divertido/Divertida Dorado/Dorada Elegante Feliz Fiel Fuerte Genial Gentil Hábil Jovial Leal Noble
			Risueño/Risueña Sabio/Sabia Sagaz Sereno/Serena Tenaz Valiente Veloz`,
		animals: []string{
			`Alce Bisonte Búho Canguro Castor Colibrí Delfín Erizo Halcón Jaguar Koala Lémur León Lince Panda Pingüino
				Puma Tejón Tigre Tucán`,
			`Abeja Águila Alondra Alpaca Ardilla Cebra Gacela Garza Gaviota Golondrina Jirafa Libélula Nutria Pantera Tortuga`,
		},
	},
	"fr": {
		order: "%[2]s %[1]s",
		moods: `Agile Aimable Astucieux/Astucieuse Attentif/Attentive Audacieux/Audacieuse Brave Calme
			Curieux/Curieuse Doré/Dorée Drôle Élégant/Élégante Espiègle Fidèle Futé/Futée Habile Hardi/Hardie
			Heureux/Heureuse Intrépide Joyeux/Joyeuse Loyal/Loyale Magique Paisible Rapide Rêveur/Rêveuse Rieur/Rieuse
			Rusé/Rusée Sage Serein/Sereine Vaillant/Vaillante Vif/Vive`,
		animals: []string{
			`Aigle Bison Castor Colibri Dauphin Écureuil Faucon Gecko Hérisson Héron Hibou Jaguar Koala Lama Lièvre Lion
				Lynx Panda Renard Tigre Toucan Zèbre`,
			`Abeille Alouette Antilope Chouette Cigogne Girafe Hermine Libellule Loutre Marmotte Mésange Mouette Tortue`,
		},
	},
}

// MadeUp returns a friendly name for a guest, such as "Brave Otter".
func MadeUp(spoken sentence.Language) string {
	n := namings[spoken]
	return n.name(rand.N(n.count()))
}

func (n naming) count() int {
	return len(strings.Fields(n.moods)) * len(strings.Fields(strings.Join(n.animals, " ")))
}

// name returns one of the count names, by its number.
func (n naming) name(number int) string {
	moods := strings.Fields(n.moods)
	forms, animal := strings.Split(moods[number%len(moods)], "/"), number/len(moods)
	for gender := 0; ; gender++ {
		animals := strings.Fields(n.animals[gender])
		if animal < len(animals) {
			return fmt.Sprintf(n.order, forms[gender%len(forms)], animals[animal])
		}
		animal -= len(animals)
	}
}
