unpack postgres postgresql-15 postgresql-client-15
bin=$CACHE/postgres/usr/lib/postgresql/15/bin
port=$(free_port)
as=(env "LD_LIBRARY_PATH=$CACHE/postgres/usr/lib/$(uname -m)-linux-gnu")
mkdir "$DATA/postgres"
if [ "$(id -u)" -eq 0 ]; then # it refuses to run as root
    chown nobody "$DATA/postgres"
    as+=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
(cd / && "${as[@]}" "$bin/initdb" -D "$DATA/postgres" -U test -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null)
(cd / && exec "${as[@]}" "$bin/postgres" -D "$DATA/postgres" -h 127.0.0.1 -p "$port" -k '' -c fsync=off) >"$DATA/postgres.log" 2>&1 &
PIDS+=($!)
WAITS+=("postgres $port")
export EXDATE_TEST_POSTGRES=postgresql://test@127.0.0.1:$port/postgres
