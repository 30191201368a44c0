package gaddag

import (
	"iter"
	"math/bits"
	"slices"
)

// Build makes the smallest graph of words, which are distinct, sorted and in capitals A to Z.
// Words of one letter are left out. It ranges over words twice.
//
// The textbook way sorts every rotation of every word. But what follows the turn depends only on
// the prefix read, so Build makes the forward graph first and then hangs each distinct prefix,
// reversed, in front of its forward node: a quarter of the strings, and none of them copied.
func Build(words iter.Seq[string]) *Graph {
	count, letters, prefixes, previous := 0, 0, 0, ""
	for word := range words {
		count++
		letters += len(word)
		prefixes += len(word) - sharedPrefix(previous, word)
		previous = word
	}
	b := builder{
		text:     make([]uint8, 0, count+letters+1),
		prefixes: make([]prefix, 0, prefixes),
		// English needs a little under two arcs for each prefix, and under one list of them.
		arcs:  make(Arcs, 0, 2*prefixes),
		lists: make([]uint32, 2<<bits.Len(uint(prefixes/2))),
	}
	anagrams := newAnagrams(count)
	starts := make([]uint32, 0, count)
	b.text = append(b.text, Turn)
	for word := range words {
		if len(word) > 1 {
			starts = append(starts, uint32(len(b.text)))
			anagrams.add(b.addText(word))
		}
	}
	b.forward(starts, 0)
	root := b.backward(b.prefixes)
	return &Graph{Arcs: b.arcs, Root: root, Anagrams: anagrams}
}

func sharedPrefix(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

type builder struct {
	// text holds the letters of all the words, with a turn before and after each.
	text     []uint8
	prefixes []prefix
	arcs     Arcs
	// lists is a hash table of the lists of children in arcs. An entry is start<<lengthBits | length.
	lists []uint32
	used  int
}

const lengthBits = 5

// prefix is the start of one or more words, waiting to be read backwards.
type prefix struct {
	// at is where in the text the next symbol to read is.
	at uint32
	// arc is where in the arcs the prefix's forward node is.
	arc uint32
}

// addText returns the word's anagram key.
func (b *builder) addText(word string) (key uint32) {
	for i := range len(word) {
		b.text = append(b.text, word[i]-'A')
		key += Keys[word[i]-'A']
	}
	b.text = append(b.text, Turn)
	return key
}

// forward returns the node for words that share their first depth letters, and notes their longer prefixes.
func (b *builder) forward(starts []uint32, depth uint32) (node Node) {
	if len(starts) > 0 && b.text[starts[0]+depth] == Turn {
		node.symbols, starts = endsBit, starts[1:]
	}
	var children [Turn]Node
	var places [Turn]uint32
	count := 0
	for ; len(starts) > 0; count++ {
		places[count] = starts[0] + depth
		letter, same := b.text[places[count]], 1
		for same < len(starts) && b.text[starts[same]+depth] == letter {
			same++
		}
		node.symbols |= 1 << letter
		children[count] = b.forward(starts[:same], depth+1)
		starts = starts[same:]
	}
	node.first = b.store(children[:count])
	for i, at := range places[:count] {
		b.prefixes = append(b.prefixes, prefix{at: at, arc: node.first + uint32(i)})
	}
	return node
}

// backward returns the node for prefixes that have read the same so far.
func (b *builder) backward(prefixes []prefix) (node Node) {
	b.sort(prefixes)
	var children [Turn + 1]Node
	count := 0
	for len(prefixes) > 0 {
		symbol, same := b.text[prefixes[0].at], 0
		for ; same < len(prefixes) && b.text[prefixes[same].at] == symbol; same++ {
			prefixes[same].at--
		}
		if symbol == Turn {
			rest := b.arcs[prefixes[0].arc]
			node.symbols |= rest.symbols & endsBit
			if rest.Next(Alphabet) == 0 {
				break
			}
			children[count] = Node{rest.Next(Alphabet), rest.first}
		} else {
			children[count] = b.backward(prefixes[:same])
		}
		node.symbols |= 1 << symbol
		prefixes = prefixes[same:]
		count++
	}
	node.first = b.store(children[:count])
	return node
}

// sort orders prefixes by their next symbol, in place: each is swapped straight into its symbol's range.
func (b *builder) sort(prefixes []prefix) {
	if len(prefixes) <= 8 {
		slices.SortFunc(prefixes, func(p, q prefix) int { return int(b.text[p.at]) - int(b.text[q.at]) })
		return
	}
	var next, end [Turn + 1]int
	for _, p := range prefixes {
		end[b.text[p.at]]++
	}
	for symbol := 1; symbol <= Turn; symbol++ {
		next[symbol] = end[symbol-1]
		end[symbol] += end[symbol-1]
	}
	for symbol := range next {
		for next[symbol] < end[symbol] {
			here := &prefixes[next[symbol]]
			home := &next[b.text[here.at]]
			*here, prefixes[*home] = prefixes[*home], *here
			*home++
		}
	}
}

// store returns where a list of children is in the arcs, adding it only if it is new.
func (b *builder) store(children []Node) uint32 {
	if len(children) == 0 {
		return 0
	}
	entry := b.find(children)
	if *entry != 0 {
		return *entry >> lengthBits
	}
	start := uint32(len(b.arcs))
	*entry = start<<lengthBits | uint32(len(children))
	b.arcs = append(b.arcs, children...)
	if b.used++; b.used > len(b.lists)/4*3 {
		old := b.lists
		b.lists = make([]uint32, 2*len(old))
		for _, entry := range old {
			if entry != 0 {
				*b.find(b.list(entry)) = entry
			}
		}
	}
	return start
}

func (b *builder) list(entry uint32) []Node {
	return b.arcs[entry>>lengthBits:][:entry&(1<<lengthBits-1)]
}

// find returns the entry of the table that has these children, or the free one where they belong.
func (b *builder) find(children []Node) *uint32 {
	var hash uint64
	for _, child := range children {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(child.first)<<32 ^ uint64(child.symbols)) * 0x9E3779B97F4A7C15
	}
	for i := hash >> bits.LeadingZeros64(uint64(len(b.lists)-1)); ; i++ {
		entry := &b.lists[i&uint64(len(b.lists)-1)]
		if *entry == 0 || slices.Equal(b.list(*entry), children) {
			return entry
		}
	}
}
