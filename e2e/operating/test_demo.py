from e2e.demo import Demo


def test_the_demo_is_alive_for_everyone_and_leaves_nothing_behind(tmp_path):
    real = {"SWOT_DATA": str(tmp_path / "real"), "SWOT_CONFIG": str(tmp_path / "absent.conf")}
    with Demo({"TMPDIR": str(tmp_path), **real}) as demo:
        assert [folder.name[:10] for folder in tmp_path.iterdir()] == ["swot-demo-"]
        assert "demo" in demo.request("GET", "/api/v1/site").json["name"]
        pupil, tutor, parent, student, operator = map(demo.sign_in, demo.passwords)

        [classroom] = tutor.items("classes")
        assert classroom["pupilCount"] == 12
        kinds = {"paper", "practice", "stack", "course", "live"}
        assert {task["assignment"]["kind"] for task in pupil.items("class-work?toDo=1")} == kinds

        [child] = parent.call("GET", "family").json["children"]
        assert (child["streak"], child["waiting"]) == (15, 1)

        assert len(student.items("friends")) == 4
        assert any(entry["cheers"]["count"] for entry in student.items("feed"))
        assert {chat["kind"] for chat in student.items("chats") if chat["unread"]} == {"direct", "group", "meetup"}
        assert [job["stage"] for job in student.items("imports")] == ["done"]
        assert (len(operator.items("reports")), len(operator.items("flags"))) == (1, 2)
        assert operator.call("POST", "operator/backups").status < 300

        assert demo.stop() == 0
    assert list(tmp_path.iterdir()) == []
