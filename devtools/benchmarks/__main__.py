import sys

from . import answers, archive, commands, delivery, meaning, parsing, runs, serving

BENCHMARKS = {
    "form": parsing.form,
    "plumber": parsing.plumber,
    "results": parsing.results,
    "prose": parsing.dense_prose,
    "unclaimed": parsing.unclaimed,
    "start": commands.start_up,
    "batch": runs.batch,
    "growth": runs.growth,
    "queries": serving.queries,
    "factors": answers.factors,
    "report": commands.long_report,
    "sinks": delivery.sinks,
    "metadata": archive.metadata,
    "search": archive.search,
    "markdown": archive.markdown,
    "meaning": meaning.recall,
}

names = sys.argv[1:] or list(BENCHMARKS)
if unknown := set(names) - BENCHMARKS.keys():
    sys.exit(f"No benchmark {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
print("| Measure | Result | Target |\n|---|---|---|")
for name in names:
    for measure, result, target, met in BENCHMARKS[name]():
        print(f"| {measure} | {result} | {target}{' (missed)' if met is False else ''} |", flush=True)
