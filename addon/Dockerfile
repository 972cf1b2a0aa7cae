FROM python:3.14-slim-trixie

COPY pyproject.toml /src/pyproject.toml
COPY hearthside_addon /src/hearthside_addon
RUN pip install --no-cache-dir /src

ARG BUILD_ARCH
ARG BUILD_VERSION
LABEL io.hass.type="app" io.hass.arch="${BUILD_ARCH}" io.hass.version="${BUILD_VERSION}"

CMD ["hearthside-addon"]
