# docker build -t diceless .
# docker run -d --restart unless-stopped -e DISCORD_TOKEN -v diceless:/data diceless
FROM python:3.11-slim

COPY requirements.txt /source/
RUN pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN pip install --no-cache-dir --no-deps /source && useradd diceless && install -d -o diceless /data

USER diceless
# The SQLite file and its backups are written to the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["diceless"]
CMD ["run"]
