# A shared server for a team. See docs/teams.md.
name: shadermotif

services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    ports:
      - "${SHADERMOTIF_BIND:-127.0.0.1}:7474:7474"
      - "${SHADERMOTIF_BIND:-127.0.0.1}:7687:7687"
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to a password of eight characters or more}"
      NEO4J_PLUGINS: '["graph-data-science"]'
      NEO4J_dbms_security_procedures_unrestricted: "gds.*"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_http__static__content__security__policy__header: "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; connect-src 'self' ws://${SHADERMOTIF_HOST:-localhost}:7687"
      NEO4J_db_tx__log_rotation_retention__policy: "keep_none"
      NEO4J_db_tx__log_preallocate: "false"
      NEO4J_server_memory_heap_max__size: "2g"
      NEO4J_server_memory_pagecache_size: "2g"
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD-SHELL", "NEO4J_USERNAME=neo4j NEO4J_PASSWORD=\"$${NEO4J_AUTH#*/}\" cypher-shell 'RETURN gds.version()'"]
      interval: 15s
      timeout: 15s
      start_period: 120s

  cli:
    profiles: [cli]
    build:
      context: ..
      dockerfile: docker/Dockerfile
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: "${NEO4J_PASSWORD:?set NEO4J_PASSWORD}"
    volumes:
      - "${SHADERS:-.}:/shaders:ro"
      - home:/home/shadermotif

volumes:
  data:
  home:
