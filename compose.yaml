# One machine with one NVIDIA GPU. See docs/kubernetes.md#one-machine-with-a-gpu.
name: hoopsight

x-confined: &confined
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 45s

x-environment: &environment
  HOOPSIGHT_SERVICE_KEY: &service-key ${HOOPSIGHT_SERVICE_KEY:?choose a long secret}
  HOOPSIGHT_TRITON_ADDRESS: triton:8001
  HOOPSIGHT_DATABASE_URL: postgresql://postgres@postgres/postgres
  HOOPSIGHT_STORAGE_URL: /files
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a long secret}

# The stages run inside the gateway and the workers, which saves a hop on one machine.
x-server: &server
  <<: *confined
  build: {context: ., target: hoopsight}
  volumes: ["files:/files"]
  depends_on: [postgres, triton]

services:
  gateway:
    <<: *server
    command: [hoopsight, serve, gateway]
    environment:
      <<: *environment
      HOOPSIGHT_API_KEY: ${HOOPSIGHT_API_KEY:?choose a long secret}
      HOOPSIGHT_ALLOWED_CAMERAS: ${HOOPSIGHT_ALLOWED_CAMERAS:-}
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081"]

  worker:
    <<: *server
    command: [hoopsight, serve, worker]
    environment: *environment
    deploy: {replicas: 2}

  triton:
    <<: *confined
    build: {context: ., target: hoopsight-triton-gpu}
    environment:
      HOOPSIGHT_SERVICE_KEY: *service-key
    shm_size: 2gb
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

  postgres:
    <<: *confined
    image: postgres:17
    user: postgres
    environment:
      POSTGRES_PASSWORD: *password
    shm_size: 256mb
    volumes: ["database:/var/lib/postgresql/data"]

volumes:
  files:
  database:
