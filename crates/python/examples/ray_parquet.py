"""Rates and solves a Parquet data set of sudokus with Ray Data.

    pip install "ray[data]"
    python ray_parquet.py puzzles/ results/ --make 100000

The results have the input's columns, and then `solution`, `count`, `status`, `rating`, `at_least`,
`level` and `technique`. Ray starts on this machine, unless RAY_ADDRESS names a cluster. Each of
its machines then needs backtrek, and the two folders must be shared, as on S3.
"""

import argparse
from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import ray

import backtrek

# Enough to make Ray's work for each batch small beside the rating.
BATCH_SIZE = 4096


def rate_and_solve(batch: Any, column: str) -> Any:
    """Add the results to an Arrow table. Ray gives each task one core, so it uses one thread."""
    solutions, counts = backtrek.sudoku.solve_batch(batch[column], threads=1)
    ratings = backtrek.sudoku.rate_batch(batch[column], threads=1)
    for name, values in {"solution": solutions, "count": counts, **ratings}.items():
        # As in the command's CSV, a name that is taken gets `_2`.
        while name in batch.column_names:
            name += "_2"
        batch = batch.append_column(name, pa.array(values, from_pandas=True))
    return batch


def make_data_set(folder: Path, column: str, count: int) -> None:
    """Write new puzzles in several files, so that there is something to try this on."""
    folder.mkdir(parents=True)
    table = pa.table({"id": range(count), column: backtrek.generate(count, seed=1)})
    for number, part in enumerate(table.to_batches(BATCH_SIZE)):
        pq.write_table(pa.table(part), folder / f"{number:05}.parquet")


def main() -> None:
    """Run the whole job."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("input", help="a Parquet file, or a folder of them")
    parser.add_argument("output", help="a new folder for the results")
    parser.add_argument("--column", default="puzzle", help="the column with the sudokus")
    parser.add_argument("--make", type=int, metavar="N", help="first fill a new input folder")
    arguments = parser.parse_args()
    if arguments.make:
        make_data_set(Path(arguments.input), arguments.column, arguments.make)

    ray.init(include_dashboard=False)
    results = ray.data.read_parquet(arguments.input).map_batches(
        partial(rate_and_solve, column=arguments.column),
        batch_size=BATCH_SIZE,
        batch_format="pyarrow",
    )
    results.write_parquet(arguments.output, mode=ray.data.SaveMode.ERROR)
    print(f"{ray.data.read_parquet(arguments.output).count()} results are in {arguments.output}")


if __name__ == "__main__":
    main()
