x-replica: &replica
  build: ../..
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  mem_limit: 1200m
  cpus: 2
  environment:
    GRIDSOLVE_TIME_LIMIT: "10"
    GRIDSOLVE_DRAIN: "1"
  # Longer than the drain and the time limit together.
  stop_grace_period: 30s

services:
  gridsolve-1: *replica
  gridsolve-2: *replica
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [gridsolve-1, gridsolve-2]
    ports: ["8080:80"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    stop_grace_period: 30s
