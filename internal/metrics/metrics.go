// Package metrics declares what the server reports to Prometheus.
package metrics

import (
	"net/http"
	"regexp"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics are the instruments of one server.
type Metrics struct {
	Moves            *prometheus.CounterVec
	Refusals         *prometheus.CounterVec
	Alerts           *prometheus.CounterVec
	GameLoads        prometheus.Counter
	OperationSeconds *prometheus.HistogramVec
	CommitWrites     prometheus.Histogram
	CommitSeconds    prometheus.Histogram
	Connections      prometheus.Gauge
	Subscribers      prometheus.Gauge
	BotQueue         prometheus.Gauge

	registry *prometheus.Registry
}

// New returns instruments with a registry of their own. Whoever knows the values of a label names
// them at start, so that Prometheus has a zero to count from.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	liveHeap := collectors.WithGoCollectorRuntimeMetrics(collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile(`^/gc/heap/live:bytes$`)})
	registry.MustRegister(collectors.NewGoCollector(liveHeap), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	seconds := prometheus.ExponentialBuckets(0.00025, 2, 16)
	m := &Metrics{
		registry: registry,
		Moves: with.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_moves_total", Help: "Moves stored, by kind of game.",
		}, []string{"kind"}),
		Refusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_refusals_total", Help: "Errors sent to clients of GraphQL and REST, by code.",
		}, []string{"code"}),
		Alerts: with.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_alerts_total", Help: "Tries at handing an alert to a push service, by outcome.",
		}, []string{"outcome"}),
		GameLoads: with.NewCounter(prometheus.CounterOpts{
			Name: "parlor_game_loads_total", Help: "Games read from the database and decoded.",
		}),
		OperationSeconds: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parlor_operation_seconds", Help: "Time to answer a GraphQL query or mutation.", Buckets: seconds,
		}, []string{"operation"}),
		CommitWrites: with.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_commit_batch_size", Help: "Writes that shared one commit.", Buckets: prometheus.ExponentialBuckets(1, 2, 9),
		}),
		CommitSeconds: with.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_commit_seconds", Help: "Time to run and commit one batch.", Buckets: seconds,
		}),
		Connections: with.NewGauge(prometheus.GaugeOpts{
			Name: "parlor_connections", Help: "Open WebSockets and event streams.",
		}),
		Subscribers: with.NewGauge(prometheus.GaugeOpts{
			Name: "parlor_subscribers", Help: "Running subscriptions.",
		}),
		BotQueue: with.NewGauge(prometheus.GaugeOpts{
			Name: "parlor_bot_queue", Help: "Computer turns waiting for a worker.",
		}),
	}
	m.OperationSeconds.WithLabelValues("query")
	m.OperationSeconds.WithLabelValues("mutation")
	return m
}

// ReportVersion adds the version of the build. Call it once.
func (m *Metrics) ReportVersion(version string) {
	promauto.With(m.registry).NewGauge(prometheus.GaugeOpts{
		Name: "parlor_build_info", Help: "Always 1, with the version as a label.", ConstLabels: prometheus.Labels{"version": version},
	}).Set(1)
}

// WatchHeldBytes reports the memory that is counted against the server's limit.
func (m *Metrics) WatchHeldBytes(held func() int) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "parlor_held_bytes", Help: "Memory counted for requests, subscriptions and unread replies.",
	}, func() float64 { return float64(held()) })
}

// WatchCachedGames reports how many games are kept decoded.
func (m *Metrics) WatchCachedGames(cached func() int) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "parlor_cached_games", Help: "Unfinished games that are kept decoded.",
	}, func() float64 { return float64(cached()) })
}

// Handler serves the metrics in Prometheus's format.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true, MaxRequestsInFlight: 4})
}
