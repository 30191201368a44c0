// Package think does the slow work of the rules: computer turns and searches. One [Pool] bounds it
// and shares it out, so that moves stay quick and no caller can crowd out another.
package think

import (
	"cmp"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/limit"
)

// priority says which waiting work goes first: the lowest.
type priority int

const (
	// quickTurn is a computer's turn that takes microseconds.
	quickTurn priority = iota
	slowTurn
	search
	priorities
)

// Caller is who work is for. Groups take turns, and so do the members within one group, so a client
// gains nothing by making more players, and a class behind one address still shares its turns.
type Caller struct{ Group, Member string }

// Pool runs a bounded number of jobs at once. A job is never interrupted, so no priority may hold
// every worker: however long the searches are, one is left for the computer's turns. Quick turns
// are over so soon that they need not wait even for that one.
type Pool struct {
	cores   *limit.Cores
	workers int

	mu    sync.Mutex
	lanes [priorities]lane
	busy  int
	// ticks orders arrivals and completions.
	ticks uint64
}

// NewPool gives one priority as many workers as there are cores for hard work. Searches share those
// cores with other such work. Computer turns do not wait for one, since a game is waiting for them.
func NewPool(cores *limit.Cores) *Pool {
	p := &Pool{cores: cores, workers: cores.Len() + 1}
	for i := range p.lanes {
		p.lanes[i] = lane{groups: shares[string]{}, members: shares[Caller]{}}
	}
	return p
}

// lane is the work of one priority.
type lane struct {
	waiting []*job // oldest first
	running int
	groups  shares[string]
	members shares[Caller]
}

type job struct {
	priority      priority
	caller        Caller
	group, member *share
	// start runs on a goroutine of its own, and calls done to give up its worker.
	start func(done func())
}

// share is the standing of a group or a member that has jobs.
type share struct {
	jobs, running int
	// since is when it arrived, or last finished a job.
	since uint64
}

// compare puts first whoever has fewer jobs running, and then whoever has gone without for longer.
func (s *share) compare(other *share) int {
	return cmp.Or(cmp.Compare(s.running, other.running), cmp.Compare(s.since, other.since))
}

type shares[Key comparable] map[Key]*share

func (s shares[Key]) join(key Key, now uint64) *share {
	if s[key] == nil {
		s[key] = &share{since: now}
	}
	s[key].jobs++
	return s[key]
}

func (s shares[Key]) leave(key Key) {
	if s[key].jobs--; s[key].jobs == 0 {
		delete(s, key)
	}
}

// bounds are the most jobs of one priority that may wait or run for a member, a group and everyone.
type bounds struct{ member, group, all int }

func (s shares[Key]) jobs(key Key) int {
	if s[key] == nil {
		return 0
	}
	return s[key].jobs
}

// add queues a job, unless that would pass a bound.
func (p *Pool) add(j *job, most bounds) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	l := &p.lanes[j.priority]
	if l.members.jobs(j.caller) >= most.member || l.groups.jobs(j.caller.Group) >= most.group || len(l.waiting) >= most.all {
		return false
	}
	p.ticks++
	j.group, j.member = l.groups.join(j.caller.Group, p.ticks), l.members.join(j.caller, p.ticks)
	l.waiting = append(l.waiting, j)
	p.dispatch()
	return true
}

// withdraw takes back a job, and reports whether that came before it was started.
func (p *Pool) withdraw(j *job) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	l := &p.lanes[j.priority]
	waiting := l.remove(j)
	if waiting {
		l.forget(j)
	}
	return waiting
}

func (l *lane) remove(j *job) bool {
	index := slices.Index(l.waiting, j)
	if index >= 0 {
		l.waiting = slices.Delete(l.waiting, index, index+1)
	}
	return index >= 0
}

func (l *lane) forget(j *job) {
	l.groups.leave(j.caller.Group)
	l.members.leave(j.caller)
}

// dispatch starts jobs while there are workers for them.
func (p *Pool) dispatch() {
	for i := range p.lanes {
		l := &p.lanes[i]
		for len(l.waiting) > 0 && (p.busy < p.workers || priority(i) == quickTurn) && l.running < p.workers-1 {
			next := slices.MinFunc(l.waiting, func(a, b *job) int { return cmp.Or(a.group.compare(b.group), a.member.compare(b.member)) })
			l.remove(next)
			p.count(next, +1)
			go next.start(func() { p.finish(next) })
		}
	}
}

func (p *Pool) count(j *job, running int) {
	p.busy += running
	p.lanes[j.priority].running += running
	j.group.running += running
	j.member.running += running
}

func (p *Pool) finish(j *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.count(j, -1)
	p.ticks++
	j.group.since, j.member.since = p.ticks, p.ticks
	p.lanes[j.priority].forget(j)
	p.dispatch()
}
