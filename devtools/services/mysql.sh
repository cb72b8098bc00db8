from_conda mysql mysql-server=9.6
port=$(free_port)
options=(--no-defaults "--user=$(id -un)" "--datadir=$DATA/mysql" --innodb-use-native-aio=0)
if [ ! -e "$CACHE/mysql/empty" ]; then # it takes half a minute under emulation, so it is kept
    "${X86[@]}" "$CACHE/mysql/bin/mysqld" "${options[@]}" --initialize-insecure >"$DATA/mysql.log" 2>&1
    mv "$DATA/mysql" "$CACHE/mysql/empty"
fi
cp -r "$CACHE/mysql/empty" "$DATA/mysql"
"${X86[@]}" "$CACHE/mysql/bin/mysqld" "${options[@]}" --bind-address=127.0.0.1 "--port=$port" "--socket=$DATA/mysql.sock" \
    --mysqlx=OFF --skip-log-bin --performance-schema=OFF --innodb-flush-log-at-trx-commit=0 >"$DATA/mysql.log" 2>&1 &
PIDS+=($!)
WAITS+=("mysql $port")
export EXDATE_TEST_MYSQL=mysql://root@127.0.0.1:$port/mysql
