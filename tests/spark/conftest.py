from pathlib import Path

import pytest

import sang
from benchmarks.spark_cluster import spark_cluster

# The jobs are tiny, so compiling the JVM's code well, or waiting for a busy executor, never pays.
QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
SETTINGS = {
    "spark.driver.extraJavaOptions": QUICK,
    "spark.executor.extraJavaOptions": QUICK,
    "spark.locality.wait": "0",
    "spark.shuffle.io.maxRetries": "0",
}


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    package = Path(sang.__file__).parents[1]
    with spark_cluster(tmp_path_factory.mktemp("spark"), package, "1g", SETTINGS) as both:
        yield both


@pytest.fixture
def cluster(running):
    return running[0]


@pytest.fixture
def spark(running):
    return running[1]
