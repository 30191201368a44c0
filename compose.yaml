# A private Parlor with HTTPS; see docs/hosting.md. CI does not run this file.
#
#   echo PARLOR_DOMAIN=games.example.org > .env
#   docker compose up -d && docker compose logs -f
services:
  parlor:
    build: .
    restart: unless-stopped
    environment:
      PARLOR_DOMAIN: ${PARLOR_DOMAIN:?give the name that points to this machine}
      PARLOR_PRIVATE: "true"
      # The image's user is not root, so it keeps to high ports.
      PARLOR_LISTEN_HTTPS: ":8443"
      PARLOR_LISTEN_HTTP: ":8000"
    # Port 8080 has the metrics, and is not published.
    ports:
      - "443:8443"
      - "80:8000"
    volumes:
      - data:/data
    # Requests in flight get 15 seconds.
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
