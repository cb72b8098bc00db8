# No Neo4j server can be installed from these registries. ArcadeDB answers its protocol in its place, and Neo4j's
# own linter checks the Cypher. To use a real server, set EXDATE_TEST_NEO4J beforehand. The tests empty it.
if [ ! -e "$CACHE/neo4j/ready" ]; then
    command -v npm >/dev/null || apt-get install -qq -y npm
    python3 -m venv "$CACHE/neo4j"
    "$CACHE/neo4j/bin/pip" install --quiet --disable-pip-version-check arcadedb-embedded==26.10.2.post1
    npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$CACHE/neo4j" @neo4j-cypher/language-support@2.0.0-next.38
    touch "$CACHE/neo4j/ready"
fi
export EXDATE_TEST_CYPHER_LINTER=$CACHE/neo4j/node_modules
if [ -z "${EXDATE_TEST_NEO4J:-}" ]; then
    port=$(free_port)
    (cd "$DATA" && exec "$CACHE/neo4j/bin/python" "$HERE/bolt_stand_in.py" "$DATA/neo4j" "$(free_port)" "$port") >"$DATA/neo4j.log" 2>&1 &
    PIDS+=($!)
    WAITS+=("neo4j $port")
    export EXDATE_TEST_NEO4J=bolt://root:testtest1@127.0.0.1:$port/graph
fi
