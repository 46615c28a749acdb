"""The state that the commands share, and the scheduling that follows each command."""

import fcntl
import json
import os
import pwd
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

# Not from the environment, which sudo clears.
HOME = Path(__file__).resolve().parent.parent
LOG = HOME / "log/moab.log"
SYSLOG = HOME.parent / "syslog/messages"  # The lab's hosts see it in /var/log.
NODE_SPOOL = HOME / "node-spool"  # Only the nodes see it as $PBS_HOME/spool.
STRAY_LOCK = HOME / "stray"

NOW = int(time.time())
CORES = 16
USER = pwd.getpwuid(os.getuid()).pw_name
# These accounts are in Moab's ADMINCFG, and are Torque managers.
IS_ADMINISTRATOR = USER in ("moab", "root")


def fail(message: str, status: int = 1) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)


def append_lines(path: Path, lines: list[str]) -> None:
    with path.open("a") as file:
        file.writelines(line + "\n" for line in lines)


def array_of(id: str) -> str:
    """The number of a task's array. Empty for any other job."""
    return id.partition("[")[0] if "[" in id else ""


def has_stray(node: str) -> bool:
    """oak07 is loaded for as long as a real process holds the lock."""
    if node != "oak07" or not STRAY_LOCK.exists():
        return False
    with STRAY_LOCK.open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


@dataclass
class Node:
    offline: bool = False
    note: str = ""


@dataclass
class Job:
    name: str = "job"
    user: str = USER
    queue: str = "batch"
    state: str = "Q"
    holds: list[str] = field(default_factory=list)  # Moab's Defer and Batch; Torque's User, Other and System.
    nodes: list[str] = field(default_factory=list)
    wants: list[str] = field(default_factory=list)
    prefers: list[str] = field(default_factory=list)
    count: int = 1
    ppn: int = 1
    limit: int = 3600
    account: str = ""
    qos: str = ""
    memory: int = 0
    submitted: int = NOW
    start: int = 0
    reserved: int = 0  # When its reservation starts.
    tries: int = 0
    priority: int = -5
    status: int | None = None
    message: str = ""
    blocked: str = ""
    depend: str = ""
    moab_state: str = ""  # Shown in place of the state that follows from the other fields.
    torque_id: str = ""  # If it is not Moab's id, as for a job from msub.
    output: str = ""  # What it has written to its node's spool.


@dataclass
class Cluster:
    nodes: dict[str, Node] = field(default_factory=dict)
    jobs: dict[str, Job] = field(default_factory=dict)
    future_tasks: dict[str, Job] = field(default_factory=dict)  # Submitted, and not yet created by Torque.
    queues: dict[str, dict[str, str]] = field(default_factory=dict)
    config: dict[str, str] = field(default_factory=dict)
    next_id: int = 70500
    unwritten_records: list[str] = field(default_factory=list)

    # Switches, for "standin set".
    tasks_at_once: int = 0  # Torque creates this many tasks at submission, and after each qdel. 0 is all.
    note_limit: int = 0  # In bytes. Torque 4 and 6.0.0 have 256.
    release_lifts_all_holds: bool = False
    unspawnable: list[str] = field(default_factory=list)  # The nodes on which pbsdsh cannot start a task.

    @staticmethod
    def fresh() -> "Cluster":
        nodes = {f"oak0{number}": Node() for number in range(1, 9)}
        nodes["oak02"].note = "R&D <loan> until May"
        queue = {"queue_type": "Execution", "acl_users": ",".join(f"member{number}" for number in range(20)),
                 "enabled": "True", "started": "True"}
        config = {"DEFERCOUNT": "24", "DEFERTIME": "1:00:00", "LOGLEVEL": "2",
                  "NODEAVAILABILITYPOLICY": "COMBINED:[DEFAULT]", "NODEBUSYSTATEDELAYTIME": "00:01:00",
                  "NODEMAXLOAD": "0", "USEJOBREGEX": "FALSE", "USESYSLOG": "FALSE"}
        return Cluster(nodes=nodes, queues={"batch": {**queue, "resources_max.walltime": "48:00:00"}, "short": queue},
                       config=config)

    @staticmethod
    def from_json(text: str) -> "Cluster":
        values = json.loads(text)
        for key, kind in (("nodes", Node), ("jobs", Job), ("future_tasks", Job)):
            values[key] = {name: kind(**fields) for name, fields in values.get(key, {}).items()}
        return Cluster(**values)

    def to_json(self) -> str:
        return json.dumps(self, default=vars)

    def active_jobs(self) -> dict[str, Job]:
        return {id: job for id, job in self.jobs.items() if job.state != "C"}

    def jobs_on(self, node: str) -> dict[str, Job]:
        return {id: job for id, job in self.jobs.items() if job.state == "R" and node in job.nodes}

    def cores_used(self, node: str) -> int:
        return sum(job.ppn for job in self.jobs_on(node).values())

    def load(self, node: str) -> float:
        return 15.87 if has_stray(node) else self.cores_used(node)

    def schedule(self) -> None:
        for id, job in self.jobs.items():
            if not self.may_start(job):
                continue
            free = [name for name in job.wants or job.prefers or self.nodes
                    if not self.nodes[name].offline and self.cores_used(name) + job.ppn <= CORES][:job.count]
            if any(map(has_stray, free)):
                self.defer(id, job)
            elif len(free) == job.count:
                job.state, job.nodes, job.start = "R", free, NOW

    def may_start(self, job: Job) -> bool:
        if job.state != "Q" or job.holds or job.reserved or job.blocked or job.moab_state:
            return False
        running = sum(other.state == "R" and other.queue == job.queue for other in self.jobs.values())
        return running < int(self.queues[job.queue].get("max_running", 999))

    def defer(self, id: str, job: Job) -> None:
        job.holds = ["Defer"]
        job.tries += 1
        job.message = ("2 nodes unavailable to start reserved job after 64 seconds "
                       "(job 70413 has exceeded wallclock limit on node oak07 - check job)")
        if int(self.config["LOGLEVEL"]) >= 2:
            stamp = time.strftime("%m/%d %H:%M:%S")
            append_lines(LOG, [
                f"{stamp}  ALERT:    insufficient nodes to run reserved job '{id}' on iteration 812",
                f"{stamp}  ALERT:    insufficient nodes to run reserved job '{id}'  (reservation released)",
                f"{stamp}  INFO:     job delay: 64  rsv retry time: 60   (StateDelayNC=2  JobRsvDelayNC=2)"])
        if self.config["USESYSLOG"].startswith("TRUE"):
            prefix = time.strftime("%b %e %H:%M:%S head moab[5120]:")
            append_lines(SYSLOG, [f"{prefix} extending reservation for job {id}, NodeStateDelayNC=2, OSDelayCount=0",
                                  f"{prefix} reserved job {id} cannot run.  deferring - {job.message}"])
