# The command-line tool, for use with a server that NEO4J_URI names.
FROM python:3.12-slim
RUN apt-get update && apt-get install -y --no-install-recommends llvm && rm -rf /var/lib/apt/lists/*
COPY pyproject.toml README.md LICENSE /src/
COPY ingest /src/ingest
COPY cypher /src/cypher
COPY analytics /src/analytics
COPY cli /src/cli
RUN pip install --no-cache-dir /src && useradd --create-home shadermotif
USER shadermotif
WORKDIR /shaders
ENTRYPOINT ["shadermotif"]
