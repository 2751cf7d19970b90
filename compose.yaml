services:
  tabletime:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    ports:
      # For a proxy on this machine. On a home network with no proxy, use "8421:8421".
      - "127.0.0.1:8421:8421"
    environment:
      TABLETIME_PASSWORD: ${TABLETIME_PASSWORD:-}
      TABLETIME_OWNER_TOKEN: ${TABLETIME_OWNER_TOKEN:-}
      TABLETIME_NOTIFY: ${TABLETIME_NOTIFY:-}
      # The proxy reaches the container from Docker's own network.
      FORWARDED_ALLOW_IPS: 172.16.0.0/12
    volumes:
      - tables:/data

volumes:
  tables:
