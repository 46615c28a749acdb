"""Installs ClusterDeck under Wine, and uses the installed programs against the lab. packaging/windows/check runs it."""
import base64
import json
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import pexpect

from Wine import (DATA, LAB, PATIENCE, PROFILE, PROGRAMS, SOURCE, cli, cli_on_console, eventually, focus, on_lab, press,
                  run, screenshot, set_scale, width_of_active_window, windows_path)

PORT = (LAB / "port").read_text().strip()
PASSWORD = (LAB / "password").read_text().strip()
NODE_STATES = "sinfo -h -N -o '%N %t %E'"


def package(suffix):
    return max((SOURCE / "build/packages").glob("clusterdeck-*-win64" + suffix), key=lambda file: file.stat().st_mtime)


def add_cluster(name, *options, user="root"):
    cli("cluster", "add", name, "--host", "127.0.0.1", "--port", PORT, "--user", user,
        "--known-hosts", windows_path(LAB / "known_hosts"), *options)


class InstalledTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # Windows' users have such names.
        cls.folder = Path(tempfile.mkdtemp(prefix="Jürgen 李 "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.key = windows_path(shutil.copy(LAB / "key", cls.folder))
        run("wine", package(".exe"), "/S")
        add_cluster("lab", "--identity", cls.key, "--scheduler", "slurm")

    def start(self, *command):
        process = subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True)
        for clean_up in (process.stdout.close, process.wait, process.kill):
            self.addCleanup(clean_up)
        return process

    def new_key(self, name, *options):
        key = self.folder / name
        run("ssh-keygen", "-q", "-N", "", *options, "-f", key)
        on_lab(f"echo '{Path(f'{key}.pub').read_text().strip()}' >>{LAB.parent}/ssh/authorized_keys")
        return key

    def assert_lists_nodes(self, cluster):
        self.assertIn("n32", [node["name"] for node in cli("nodes", "-c", cluster)["nodes"]])

    def assert_lists_nodes_after(self, cluster, *dialogue):
        console = cli_on_console("nodes", "-c", cluster)
        for prompt, answer in dialogue:
            console.expect(prompt)
            console.send(answer + "\r")
        console.expect("n32")
        self.assertNotIn(dialogue[-1][1], console.before)
        console.expect(pexpect.EOF)
        self.assertEqual(console.wait(), 0)

    def test_logs_in_with_each_kind_of_key(self):
        for kind, form in (("ed25519", "RFC4716"), ("ecdsa", "RFC4716"), ("ecdsa", "PEM"), ("rsa", "RFC4716"),
                           ("rsa", "PEM"), ("rsa", "PKCS8")):
            for passphrase in ("", "open sesame"):
                name = f"{kind}-{form}-{len(passphrase)}"
                with self.subTest(name):
                    key = self.new_key(name, "-t", kind, "-m", form, "-N", passphrase)
                    add_cluster(name, "--identity", windows_path(key), "--scheduler", "slurm")
                    if passphrase:
                        self.assert_lists_nodes_after(name, ("Passphrase", passphrase))
                    else:
                        self.assert_lists_nodes(name)
                    cli("cluster", "remove", name, "--yes")

    def test_logs_in_with_a_password_and_stores_it(self):
        add_cluster("alice", "--keychain", "--scheduler", "slurm", user="alice")
        self.assertEqual(cli("nodes", "-c", "alice", status=3)["error"]["kind"], "login-refused")
        self.assert_lists_nodes_after("alice", ("Password", PASSWORD))
        self.assert_lists_nodes("alice")
        for file in filter(Path.is_file, DATA.rglob("*")):
            self.assertNotIn(PASSWORD.encode(), file.read_bytes())
        cli("cluster", "remove", "alice", "--yes")

    def test_logs_in_through_a_jump_host_of_the_ssh_configuration(self):
        ssh = PROFILE / ".ssh"
        ssh.mkdir()
        self.addCleanup(shutil.rmtree, ssh)
        shutil.copy(LAB / "key", ssh / "id_ed25519")
        shutil.copy(LAB / "known_hosts", ssh)
        (ssh / "config").write_text(f"Host gate\r\n HostName 127.0.0.1\r\n Port {PORT}\r\nHost z2\r\n ProxyJump gate\r\n")
        cli("cluster", "add", "far", "--host", "z2", "--user", "root", "--scheduler", "slurm")
        console = cli_on_console("nodes", "-c", "far")
        console.expect("SHA256")
        console.expect(r"\[y")
        console.send("y\r")
        console.expect("n32")
        console.expect(pexpect.EOF)
        self.assert_lists_nodes("far")
        cli("cluster", "remove", "far", "--yes")

    def test_uses_the_agent_of_windows(self):
        add_cluster("agent", "--scheduler", "slurm")
        self.assertEqual(cli("nodes", "-c", "agent", status=3)["error"]["kind"], "login-refused")
        socket = Path(tempfile.mkdtemp(), "agent")
        self.start("ssh-agent", "-D", "-a", socket).stdout.readline()
        run("env", f"SSH_AUTH_SOCK={socket}", "ssh-add", LAB / "key")
        bridge = self.start("sh", "-c", f"exec socat -d -d TCP4-LISTEN:0,bind=127.0.0.1,fork UNIX:{socket} 2>&1")
        port = next(line for line in bridge.stdout if "listening" in line).split(":")[-1].strip()
        self.start("wine", SOURCE / "build/windows/agent-pipe.exe", port).stdout.readline()
        self.assert_lists_nodes("agent")
        cli("cluster", "remove", "agent", "--yes")

    def test_reads_the_stand_in_for_hpc_pack(self):
        add_cluster("hpc", "--identity", self.key, user="wincmd")
        self.assertIn("Zürich", cli("nodes", "-c", "hpc")["nodes"][1]["features"])
        cli("cluster", "remove", "hpc", "--yes")

    def test_writes_and_mails_a_pdf_with_charts(self):
        certificate, other, secret = (self.folder / name for name in ("certificate.pem", "other.pem", "server.pem"))
        for file in (other, certificate):
            run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
                "-addext", "subjectAltName=DNS:localhost", "-keyout", secret, "-out", file)
        secret.write_text(secret.read_text() + certificate.read_text())
        server = self.start("python3", "-W", "ignore", SOURCE / "tests/support/SmtpServer.py", "starttls", secret)
        (self.folder / "password").write_text("sésame\r\n")
        settings = ["report", "mail", "--server", "localhost", "--port", server.stdout.readline().strip(),
                    "--from", "hpc@example.org", "--user", "deck",
                    "--password-file", windows_path(self.folder / "password")]
        refusal = cli(*settings, "--ca-file", windows_path(other), "--test", "me@example.org", status=1)
        self.assertIn("schannel", refusal["error"]["message"])
        cli(*settings, "--ca-file", windows_path(certificate))

        pdf = self.folder / "report.pdf"
        sending = self.start("wine", PROGRAMS / "clusterdeck-cli.exe", "report", "run", "usage", "-c", "practice",
                             "--output", windows_path(pdf), "--mail", "boss@example.org")
        mail = json.loads(server.stdout.readline())
        self.assertEqual(sending.wait(PATIENCE), 0)
        self.assertIn("Core-hours", run("pdftotext", pdf, "-"))
        self.assertIn(" image ", run("pdfimages", "-list", pdf))
        self.assertEqual(base64.b64decode(mail["attachment"]), pdf.read_bytes())
        (SOURCE / "build/windows/screens").mkdir(exist_ok=True)
        shutil.copy(pdf, SOURCE / "build/windows/screens")

    def test_returns_the_nodes_after_ctrl_c(self):
        before = on_lab(NODE_STATES)
        probe = "! sinfo -h -t drain -o %N | grep -q . && exit 1; sleep 600"
        console = cli_on_console("bisect", "-c", "lab", "--yes", "--probe-command", probe)
        eventually(lambda: "drain" in on_lab(NODE_STATES))
        console.sendintr()
        console.expect(pexpect.EOF)
        self.assertEqual(console.wait(), 1)
        self.assertEqual(on_lab(NODE_STATES), before)

    def test_the_wizard_finds_a_planted_node(self):
        before = on_lab(NODE_STATES)
        self.addCleanup(set_scale, 100)
        for percent, culprit in ((100, "n11"), (150, "n26")):
            set_scale(percent)
            console = self.start("wine", PROGRAMS / "clusterdeck.exe")
            focus("lab.*ClusterDeck")
            self.assertGreater(width_of_active_window(), 12 * percent)
            press("ctrl+1")
            screenshot(f"overview-{percent}")
            press("ctrl+3")
            screenshot(f"nodes-{percent}")
            press("ctrl+k", text="Find a Bad Node")
            focus("Bad Node")
            screenshot(f"suspects-{percent}")
            press("alt+n", "alt+h", "alt+m", text=f"! sinfo -h -N -n {culprit} -o %t | grep -qv ^dr")
            screenshot(f"method-{percent}")
            press("alt+n")
            screenshot(f"review-{percent}")
            press("alt+s")
            eventually(lambda: culprit in json.dumps(cli("history", "-c", "lab")["operations"][:1]))
            screenshot(f"verdict-{percent}")
            press("Return")
            focus("lab.*ClusterDeck")
            press("ctrl+q")
            self.assertEqual(console.wait(PATIENCE), 0)
            self.assertEqual(on_lab(NODE_STATES), before)

    def test_replays_the_recorded_incidents(self):
        scripts = sorted((SOURCE / "tests/incidents").glob("*.sh"))
        self.assertTrue(scripts)
        for script in scripts:
            with self.subTest(script.stem):
                header = dict(re.findall(r"^# (Ask|Rule): (.*)$", script.read_text(), re.MULTILINE))
                answer = cli(*header["Ask"].split(), "--snapshot", windows_path(script.with_suffix(".json.gz")),
                             status=None)
                self.assertEqual((answer.get("findings") or [{"rule": "none"}])[0]["rule"], header["Rule"])

    def test_the_zip_runs_and_holds_the_licences(self):
        with zipfile.ZipFile(package(".zip")) as archive:
            archive.extractall(self.folder)
        files = self.folder / package(".zip").stem
        self.assertIn("ClusterDeck", run("wine", files / "clusterdeck-cli.exe", "--version"))
        for library in ("qt6-base", "qt6-charts", "qt6-svg", "qtkeychain", "libssh", "mbedtls", "curl"):
            self.assertIn("License", (files / f"licences/{library}.txt").read_text())

    def test_uninstalling_leaves_the_data(self):
        self.addCleanup(run, "wine", package(".exe"), "/S")
        own_file = PROGRAMS / "docs/notes.txt"
        own_file.write_text("mine")
        run("wine", package(".exe"), "/S")
        run("wine", PROGRAMS / "uninstall-clusterdeck.exe", "/S")
        eventually(lambda: not list(PROFILE.rglob("ClusterDeck*.lnk")))
        self.assertEqual([file for file in PROGRAMS.rglob("*") if file.is_file()], [own_file])
        run("wine", package(".exe"), "/S")
        self.assert_lists_nodes("lab")


if __name__ == "__main__":
    unittest.main()
