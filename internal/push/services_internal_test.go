package push

import (
	"testing"

	"github.com/parlor/parlor/internal/apitest"
)

// These tests compare text. They start no server and open no connection.

func TestAnEndpointMustBeAtOneOfTheServices(t *testing.T) {
	services, err := ParseServices(DefaultServices + ", https://Push.example:8443/")
	apitest.Must(t, err)
	for endpoint, want := range map[string]bool{
		"https://fcm.googleapis.com/fcm/send/x":                true,
		"https://FCM.googleapis.com:443/x":                     true,
		"https://updates.push.services.mozilla.com/wpush/v2/x": true,
		"https://web.push.apple.com/x":                         true,
		"https://wns2-par02p.notify.windows.com/w/?token=x":    true,
		"https://push.example:8443/x":                          true,
		"https://push.example/x":                               false,
		"http://push.example:8443/x":                           false,
		"https://a.push.example:8443/x":                        false,
		"https://user@push.example:8443/x":                     false,
		"https://fcm.googleapis.com.other.example/x":           false,
		"https://other.example/.notify.windows.com":            false,
		"https://othernotify.windows.com/x":                    false,
		"https:push.example:8443":                              false,
	} {
		apitest.Same(t, endpoint, services.allow(endpoint), want)
	}
}

func TestAServiceIsAnHTTPSOriginOrOnLoopback(t *testing.T) {
	for origin, want := range map[string]bool{
		"": true, "http://127.0.0.1:9": true, "http://[::1]:9": true, "http://localhost:9": true,
		"push.example": false, "http://push.example": false, "https://push.example/path": false, "https://push.example?a": false,
		"https://*": false, "https://*.": false, "https://a*.example": false, "https://user@push.example": false,
	} {
		_, err := ParseServices(origin)
		apitest.Same(t, origin, err == nil, want)
	}
}
