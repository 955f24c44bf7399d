from hanoi.storage import files


def test_copies_of_one_second_are_numbered_from_2(tmp_path, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "20261226-120000")
    copies = [files.keep_copy(tmp_path / "scores.json", bytes([n]), "backup") for n in range(3)]
    assert [(copy.name, copy.read_bytes()) for copy in copies] == [
        ("scores.backup-20261226-120000.json", b"\0"),
        ("scores.backup-20261226-120000-2.json", b"\1"),
        ("scores.backup-20261226-120000-3.json", b"\2"),
    ]
