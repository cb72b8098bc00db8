# One server is a replica set, which the tests initiate. The other has no transactions.
from_conda mongodb mongodb=8.0
for name in mongodb mongodb_standalone; do
    port=$(free_port)
    options=(--dbpath "$DATA/$name" --bind_ip 127.0.0.1 --port "$port" --nounixsocket --wiredTigerCacheSizeGB 2)
    [ "$name" != mongodb ] || options+=(--replSet rs0)
    mkdir "$DATA/$name"
    "${X86[@]}" "$CACHE/mongodb/bin/mongod" "${options[@]}" --setParameter diagnosticDataCollectionEnabled=false \
        >"$DATA/$name.log" 2>&1 &
    PIDS+=($!)
    WAITS+=("$name $port")
    export "EXDATE_TEST_${name^^}=mongodb://127.0.0.1:$port/test?directConnection=true"
done
