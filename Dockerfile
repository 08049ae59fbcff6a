FROM python:3.13-slim AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/fero UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /src

# The libraries get a layer of their own, which a change to the code does not rebuild.
COPY run pyproject.toml uv.lock ./
RUN python run uv sync --frozen --no-dev --no-install-project
COPY . .
RUN python run uv sync --frozen --no-dev --no-editable


FROM python:3.13-slim
# A new volume takes its owner and mode from the folder that it is mounted on.
RUN useradd --uid 10001 --user-group --create-home --shell /usr/sbin/nologin fero \
    && install -d -o fero -g fero -m 0700 /data
COPY --from=build /opt/fero /opt/fero
ENV PATH=/opt/fero/bin:$PATH PYTHONUNBUFFERED=1 FERO_DATA=/data
USER 10001:10001
# pg_dump and pg_restore, so that a backup or a restore never waits for a download.
RUN python -c "from infra.embedded import installed_programs; installed_programs(print)"

# Holds the private key that seals finished games.
VOLUME /data
EXPOSE 8000

# The image has no curl. Unlike urllib, http.client ignores a proxy that Docker may pass in.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, sys; c = http.client.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]

CMD ["fero", "serve", "--host", "0.0.0.0"]
