FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
# The build fetches its own Node to make the page. Only the finished environment goes on.
RUN python -m venv /opt/tabletime \
 && /opt/tabletime/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres,notify]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home tabletime && install -d -o tabletime -m 700 /data
COPY --from=build /opt/tabletime /opt/tabletime
ENV PATH=/opt/tabletime/bin:$PATH TABLETIME_DB=/data/tables.db PYTHONUNBUFFERED=1
USER tabletime
WORKDIR /data
VOLUME /data
EXPOSE 8421
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8421); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["tabletime"]
CMD ["serve", "--host", "0.0.0.0", "--no-browser"]
