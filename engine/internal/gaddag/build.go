package gaddag

import (
	"bytes"
	"errors"
	"iter"
	"math/bits"
	"slices"
)

// ErrTooLarge says that a graph has more arcs than it can address. An alphabet of up to 36 letters
// has room for 67 million, and each further letter halves that.
var ErrTooLarge = errors.New("the word list is too large to be searched")

// Build makes the smallest graph of distinct words in an alphabet of the given size. Here alone, letters
// count from 0. Words of one letter are left out. It ranges over words twice, and keeps none of them.
//
// The textbook way sorts every rotation of every word. But what follows the turn depends only on
// the prefix read, so Build makes the forward graph first and then hangs each distinct prefix,
// reversed, in front of its forward node: a quarter of the strings, and none of them copied.
func Build(size int, words iter.Seq[[]uint8]) (*Graph, error) {
	b := builder{size: size, first: FirstLetter(size)}
	starts, anagrams := b.read(words)
	prefixes := b.countPrefixes(starts)
	b.prefixes = make([]prefix, 0, prefixes)
	// English needs a little under two arcs for each prefix, and under one list of them. Longer lists are
	// made of inflections, which share far more.
	expected := min(prefixes, 1<<20)
	b.arcs = Arcs{nodes: make([]Node, 0, 2*expected), address: 1<<b.first - 1}
	b.lists = make([]uint32, 2<<bits.Len(uint(expected/2)))
	b.forward(starts, 0)
	root := b.backward(b.prefixes)
	if b.full {
		return nil, ErrTooLarge
	}
	if nodes := b.arcs.nodes; cap(nodes)-len(nodes) > len(nodes)/4 {
		b.arcs.nodes = slices.Clone(nodes)
	}
	return &Graph{Arcs: b.arcs, Root: root, Anagrams: anagrams}, nil
}

type builder struct {
	size  int
	first uint8
	// text holds the letters of all the words, counted from 1, with a gap before and after each word.
	text     []uint8
	prefixes []prefix
	arcs     Arcs
	// lists is a hash table of the lists of children in arcs. An entry is start<<lengthBits | length.
	lists []uint32
	used  int
	// full reports whether a list of children found no room, which makes the rest of the work void.
	full bool
}

const (
	gap        = 0
	lengthBits = 6
	// mostSymbols bounds the letters and the turn, as one list's length must fit in lengthBits.
	mostSymbols = 1<<lengthBits - 1
)

// prefix is the start of one or more words, waiting to be read backwards.
type prefix struct {
	// at is where in the text the next symbol to read is.
	at uint32
	// arc is where in the arcs the prefix's forward node is.
	arc uint32
}

// read fills the text, and returns where each word starts in it, in alphabetical order.
func (b *builder) read(words iter.Seq[[]uint8]) (starts []uint32, anagrams Anagrams) {
	count, letters := 0, 0
	for word := range words {
		count, letters = count+1, letters+len(word)
	}
	starts, anagrams = make([]uint32, 0, count), newAnagrams(b.first, count)
	b.text = append(make([]uint8, 0, count+letters+1), gap)
	for word := range words {
		if len(word) < 2 {
			continue
		}
		starts = append(starts, uint32(len(b.text)))
		var key uint32
		for _, letter := range word {
			b.text = append(b.text, letter+1)
			key += anagrams.Keys[b.first+letter]
		}
		b.text = append(b.text, gap)
		anagrams.add(key)
	}
	// Two words differ by the end of the shorter, so what comes after them is never compared.
	slices.SortFunc(starts, func(x, y uint32) int { return bytes.Compare(b.text[x:], b.text[y:]) })
	return starts, anagrams
}

func (b *builder) countPrefixes(starts []uint32) (count int) {
	var previous uint32
	for _, start := range starts {
		at := start
		for ; b.text[at] != gap && b.text[at] == b.text[previous]; at++ {
			previous++
		}
		count += bytes.IndexByte(b.text[at:], gap)
		previous = start
	}
	return count
}

// bit returns the bit of a node that stands for a letter of the text.
func (b *builder) bit(letter uint8) Node { return 1 << (b.first + letter - 1) }

// forward returns the node for words that share their first depth letters, and notes their longer prefixes.
func (b *builder) forward(starts []uint32, depth uint32) (node Node) {
	if len(starts) > 0 && b.text[starts[0]+depth] == gap {
		node, starts = endsBit, starts[1:]
	}
	var children [mostSymbols]Node
	var places [mostSymbols]uint32
	count := 0
	for ; len(starts) > 0; count++ {
		places[count] = starts[0] + depth
		letter, same := b.text[places[count]], 1
		for same < len(starts) && b.text[starts[same]+depth] == letter {
			same++
		}
		node |= b.bit(letter)
		children[count] = b.forward(starts[:same], depth+1)
		starts = starts[same:]
	}
	first := b.store(children[:count])
	for i, at := range places[:count] {
		b.prefixes = append(b.prefixes, prefix{at: at, arc: first + uint32(i)})
	}
	return node | Node(first)
}

// backward returns the node for prefixes that have read the same so far.
func (b *builder) backward(prefixes []prefix) (node Node) {
	if b.full {
		return 0
	}
	b.sort(prefixes)
	// The prefix that has been read to its start, if there is one, leads to the turn.
	var rest Node
	if len(prefixes) > 0 && b.text[prefixes[0].at] == gap {
		rest, prefixes = b.arcs.nodes[prefixes[0].arc], prefixes[1:]
	}
	var children [mostSymbols]Node
	count := 0
	for ; len(prefixes) > 0; count++ {
		letter, same := b.text[prefixes[0].at], 0
		for ; same < len(prefixes) && b.text[prefixes[same].at] == letter; same++ {
			prefixes[same].at--
		}
		node |= b.bit(letter)
		children[count] = b.backward(prefixes[:same])
		prefixes = prefixes[same:]
	}
	if rest.Next(b.arcs.Alphabet()) != 0 {
		node |= 1 << Turn
		children[count] = rest &^ endsBit
		count++
	}
	return node | rest&endsBit | Node(b.store(children[:count]))
}

// sort orders prefixes by their next symbol, in place: each is swapped straight into its symbol's range.
func (b *builder) sort(prefixes []prefix) {
	if len(prefixes) <= 8 {
		slices.SortFunc(prefixes, func(p, q prefix) int { return int(b.text[p.at]) - int(b.text[q.at]) })
		return
	}
	var next, end [mostSymbols]uint32
	for _, p := range prefixes {
		end[b.text[p.at]]++
	}
	for symbol := 1; symbol <= b.size; symbol++ {
		next[symbol] = end[symbol-1]
		end[symbol] += end[symbol-1]
	}
	for symbol := range b.size + 1 {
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
	start := uint32(len(b.arcs.nodes))
	if uint64(start) > min(b.arcs.address, 1<<(32-lengthBits)-1) {
		b.full = true
		return 0
	}
	*entry = start<<lengthBits | uint32(len(children))
	b.arcs.nodes = append(b.arcs.nodes, children...)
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
	return b.arcs.nodes[entry>>lengthBits:][:entry&(1<<lengthBits-1)]
}

// find returns the entry of the table that has these children, or the free one where they belong.
func (b *builder) find(children []Node) *uint32 {
	var hash uint64
	for _, child := range children {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(child) ^ uint64(child)>>32) * 0x9E3779B97F4A7C15
	}
	for i := hash >> bits.LeadingZeros64(uint64(len(b.lists)-1)); ; i++ {
		entry := &b.lists[i&uint64(len(b.lists)-1)]
		if *entry == 0 || slices.Equal(b.list(*entry), children) {
			return entry
		}
	}
}
