"""A standalone Spark cluster on loopback: a master, and workers of one core each."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyspark
from pyspark.sql import SparkSession

from benchmarks.process import BenchError

HOST = "127.0.0.1"
HOME = Path(pyspark.__file__).parent
PATIENCE = 120  # Seconds.


class Cluster:
    def __init__(self, folder: Path, package: Path) -> None:
        """`package` is the folder that holds the package `sang`."""
        self.folder = folder
        self.package = package
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"spark://{HOST}:{self.port}"
        self.workers: list[subprocess.Popen[bytes]] = []
        self.processes: list[subprocess.Popen[bytes]] = []

    def start(self, role: str, *arguments: str) -> subprocess.Popen[bytes]:
        # Their pages cannot be turned off, but follow SPARK_LOCAL_IP.
        command = [
            str(HOME / "bin/spark-class"),
            f"org.apache.spark.deploy.{role.lower()}.{role}",
            *("--host", HOST, "--webui-port", "0", *arguments),
        ]
        options = "-Dspark.master.rest.enabled=false -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
        with (self.folder / f"{role.lower()}-{len(self.processes)}.log").open("w") as log:
            process = subprocess.Popen(
                command,
                env={**os.environ, "SPARK_DAEMON_JAVA_OPTS": options},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def start_master(self) -> None:
        master = self.start("Master", "--port", str(self.port))
        while master.poll() is None:
            with suppress(ConnectionError), socket.create_connection((HOST, self.port)):
                return
            time.sleep(0.1)
        raise BenchError(f"Spark's master did not start: see {self.folder}")

    def start_worker(self, memory: str) -> None:
        work = str(self.folder / f"work-{len(self.processes)}")
        self.workers.append(
            self.start("Worker", "--cores", "1", "--memory", memory, "--work-dir", work, self.url)
        )

    def kill(self, process: subprocess.Popen[bytes]) -> None:
        """Ends it with no warning, and its executor too."""
        if process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def connect(self, memory: str, settings: dict[str, str]) -> SparkSession:
        builder = SparkSession.Builder().master(self.url)
        for key, value in {
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.log.level": "ERROR",
            "spark.driver.host": HOST,
            "spark.driver.bindAddress": HOST,
            "spark.driver.memory": memory,
            "spark.executor.memory": memory,
            "spark.executorEnv.PYTHONPATH": str(self.package),
            "spark.sql.warehouse.dir": str(self.folder / "warehouse"),
            "spark.sql.shuffle.partitions": "2",
            **settings,
        }.items():
            builder = builder.config(key, value)
        session = builder.getOrCreate()
        deadline = time.monotonic() + PATIENCE
        while count_executors(session) < len(self.workers):
            if time.monotonic() > deadline:
                raise BenchError(f"Spark's executors did not start: see {self.folder}")
            time.sleep(0.1)
        return session


def count_executors(session: SparkSession) -> int:
    statuses = session.sparkContext._jsc.sc().getExecutorMemoryStatus()
    return int(statuses.size()) - 1  # The driver is among them.


@contextmanager
def spark_cluster(
    folder: Path, package: Path, memory: str, settings: dict[str, str] | None = None
) -> Iterator[tuple[Cluster, SparkSession]]:
    """Two workers, and a session on them. They keep their files in `folder`."""
    folder.mkdir(exist_ok=True)
    os.environ.update(
        SPARK_HOME=str(HOME),
        SPARK_LOCAL_IP=HOST,
        SPARK_LOCAL_DIRS=str(folder),
        PYSPARK_PYTHON=sys.executable,
    )
    cluster = Cluster(folder, package)
    try:
        cluster.start_master()
        for _ in range(2):
            cluster.start_worker(memory)
        with cluster.connect(memory, settings or {}) as session:
            yield cluster, session
    finally:
        for process in cluster.processes:
            cluster.kill(process)
