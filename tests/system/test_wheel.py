import re
import tomllib

from tests.support.servers import ROOT
from tests.support.wheel import serve_a_wheel


def test_a_built_wheel_serves_the_page_and_a_game_from_any_folder(tmp_path, stack, connect):
    serve = serve_a_wheel(tmp_path)
    (serve.folder / "service.py").write_text("raise SystemExit('Not this one')")
    api = connect(stack.enter_context(serve))
    assert api.create().move("autoplay")["final"]
    page = api.get("/", headers={"Accept": "text/html"})
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert api.get("/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
    assert "<title>办一场博饼晚宴</title>" in api.get("/guide/party?lang=zh").text
    for image in (ROOT / "docs/guide/images").iterdir():
        assert api.get(f"/guide/images/{image.name}").content == image.read_bytes()
    for bundle in (ROOT / "service/web/dist").glob("*-*"):
        assert api.get(f"/web/{bundle.name}").content == bundle.read_bytes()
    assert {script.parent.name for script in tmp_path.rglob("service/web/**/*.js")} == {"dist"}


def test_the_docker_build_is_given_all_that_the_wheel_carries():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    needed = {*build["targets"]["wheel"]["packages"], *build["targets"]["wheel"]["force-include"]}
    copied = re.findall(r"^COPY (.+) \S+$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    assert needed <= set(" ".join(copied).split())
    assert {f"!{path}" for path in needed} <= set((ROOT / ".dockerignore").read_text().split())
