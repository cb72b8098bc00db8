unpack mariadb mariadb-server mariadb-server-core
home=$CACHE/mariadb/usr
port=$(free_port)
options=(--no-defaults "--basedir=$home" "--datadir=$DATA/mariadb" --skip-name-resolve)
libraries=LD_LIBRARY_PATH=$home/lib/$(uname -m)-linux-gnu
(
    export "$libraries" PATH=$home/bin:$PATH
    "$home/bin/mariadb-install-db" "${options[@]}" --auth-root-authentication-method=normal --skip-test-db
    exec "$home/sbin/mariadbd" "${options[@]}" "--user=$(id -un)" --bind-address=127.0.0.1 "--port=$port" \
        "--socket=$DATA/mariadb.sock" --feedback=OFF --innodb-flush-log-at-trx-commit=0
) >"$DATA/mariadb.log" 2>&1 &
PIDS+=($!)
WAITS+=("mariadb $port")
export EXDATE_TEST_MARIADB=mariadb://root@127.0.0.1:$port/mysql
