FROM python:3.14-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH XDG_CACHE_HOME=/opt/cache PIP_NO_CACHE_DIR=1
# The default build of torch would bring gigabytes of CUDA.
RUN pip install --no-deps --index-url https://download.pytorch.org/whl/cpu \
        "$(grep -o '^torch==[^ ;]*' requirements.lock)+cpu"
RUN pip install --constraint requirements.lock .
RUN python -m spacy download en_core_web_sm && python -m spacy download zh_core_web_sm
RUN memory-service prepare && chmod -R a+rX /opt/cache

FROM python:3.14-slim
COPY --from=build /opt/venv /opt/venv
COPY --from=build /opt/cache/memory-service /opt/cache/memory-service
RUN useradd --uid 10001 memory && install --directory --owner memory --mode 700 /data
USER 10001
ENV PATH=/opt/venv/bin:$PATH XDG_CACHE_HOME=/opt/cache MEMORY_SERVICE_DATA_DIR=/data
VOLUME /data
EXPOSE 50051
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["memory-service", "health"]
ENTRYPOINT ["memory-service"]
CMD ["serve", "--listen", "0.0.0.0:50051"]
