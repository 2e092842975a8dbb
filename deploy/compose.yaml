# Untested: no Docker engine has run this file. docs/operations.md says how to set it up.
# It is a cluster on one host, with one ZooKeeper, on an S3 bucket that you provide.
name: weir

x-server: &server
  image: weir
  pull_policy: never
  restart: unless-stopped
  init: true
  stop_grace_period: 45s
  depends_on: [zookeeper]
  environment:
    WEIR_SERVER_KEY: ${WEIR_SERVER_KEY:?}
    WEIR_TLS_CA: /etc/weir/tls/cert.pem
    WEIR_JAVA_OPTIONS: -Xmx1g
    AWS_ENDPOINT_URL: ${AWS_ENDPOINT_URL:?}
    AWS_REGION: ${AWS_REGION:-us-east-1}
    AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID:?}
    AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:?}
  # Clients reach targets directly, so each server goes by the host's name and a published port of its own.
  entrypoint:
    - weir
    - serve
    - /var/lib/weir
    - --zookeeper=zookeeper:2181
    - --blobs=${WEIR_BLOBS:?}
    - --advertise=${WEIR_HOST:?}
    - --tls-cert=/etc/weir/tls/cert.pem
    - --tls-key=/etc/weir/tls/key.pem
  extra_hosts: ["${WEIR_HOST:?}:host-gateway"]

services:
  zookeeper:
    image: zookeeper:3.9
    restart: unless-stopped
    environment:
      ZOO_TICK_TIME: 1000
      ZOO_ADMINSERVER_ENABLED: "false"
      ZOO_AUTOPURGE_PURGEINTERVAL: 1
    volumes: [zookeeper-data:/data, zookeeper-log:/datalog]
  metadata-1:
    <<: *server
    command: [--role=metadata, "--listen=0.0.0.0:7420"]
    ports: ["7420-7421:7420-7421"]
    volumes: [metadata-1:/var/lib/weir, ./tls:/etc/weir/tls:ro]
  metadata-2:
    <<: *server
    command: [--role=metadata, "--listen=0.0.0.0:7422"]
    ports: ["7422-7423:7422-7423"]
    volumes: [metadata-2:/var/lib/weir, ./tls:/etc/weir/tls:ro]
  target-1:
    <<: *server
    command: [--role=target, "--listen=0.0.0.0:7430"]
    ports: ["7430-7431:7430-7431"]
    volumes: [target-1:/var/lib/weir, ./tls:/etc/weir/tls:ro]
  target-2:
    <<: *server
    command: [--role=target, "--listen=0.0.0.0:7432"]
    ports: ["7432-7433:7432-7433"]
    volumes: [target-2:/var/lib/weir, ./tls:/etc/weir/tls:ro]
  target-3:
    <<: *server
    command: [--role=target, "--listen=0.0.0.0:7434"]
    ports: ["7434-7435:7434-7435"]
    volumes: [target-3:/var/lib/weir, ./tls:/etc/weir/tls:ro]

volumes:
  zookeeper-data:
  zookeeper-log:
  metadata-1:
  metadata-2:
  target-1:
  target-2:
  target-3:
