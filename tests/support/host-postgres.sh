#!/usr/bin/env bash
# `host-postgres.sh COMMAND…`, on Debian as root: runs a command with MINDPAGE_TEST_DATABASE_URL set to a scratch Postgres
# as people host it. That is in New York time, behind PgBouncer in transaction mode, with a self-signed certificate.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | head -n 1)
folder=$(mktemp -d /tmp/mindpage-postgres.XXXXXX)
as_postgres() { (cd "$folder" && runuser -u postgres -- "$@"); }
free_port() {
  node -e 'const s = require("net").createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })'
}
stop() {
  [[ ! -f $folder/pgbouncer.pid ]] || kill -QUIT "$(cat "$folder/pgbouncer.pid")" || true
  as_postgres "$bin/pg_ctl" -D data -m immediate stop >/dev/null || true
  rm -rf "$folder"
}
trap stop EXIT
chown postgres "$folder"

server_port=$(free_port)
as_postgres "$bin/initdb" -D data -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
as_postgres "$bin/pg_ctl" -D data -l postgres.log -w start \
  -o "-p $server_port -k $folder -c timezone=America/New_York -c datestyle=SQL,DMY -c fsync=off" >/dev/null

pooler_port=$(free_port)
as_postgres openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem 2>/dev/null
printf '"%s" ""\n' postgres mindpage_tenant >"$folder/users"
cat >"$folder/pgbouncer.ini" <<INI
[databases]
* = host=127.0.0.1 port=$server_port
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $pooler_port
unix_socket_dir =
auth_type = trust
auth_file = $folder/users
pool_mode = transaction
; Each transaction gets another session, so that whatever relies on one fails.
server_round_robin = 1
client_tls_sslmode = allow
client_tls_key_file = $folder/key.pem
client_tls_cert_file = $folder/cert.pem
logfile = $folder/pgbouncer.log
pidfile = $folder/pgbouncer.pid
INI
as_postgres /usr/sbin/pgbouncer -d -q pgbouncer.ini
"$bin/pg_isready" -q -h 127.0.0.1 -p "$pooler_port" -U postgres || sleep 1

MINDPAGE_TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$pooler_port/postgres" \
  MINDPAGE_TEST_CERTIFICATE="$folder/cert.pem" "$@"
