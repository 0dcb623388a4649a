import subprocess

import pytest

from gridpress import SetupError
from gridpress.renderers.site.bundle import Bundler


def join(**modules):
    return Bundler(lambda name: modules[name.removesuffix(".js")]).join("main.js")


def output_of(script):
    return subprocess.run(["node"], input=script, text=True, capture_output=True, check=True).stdout


def test_each_module_has_its_own_scope_and_runs_once():
    script = join(
        main='import { a } from "./a.js";\nimport {\n  b,\n} from "./b.js";\n'
        'const name = "main";\nconsole.log(a(), b, name);\n',
        a='import { b } from "./b.js";\nconst name = "a";\nexport function a() {\n'
        "  // Its own.\n  return name + b;\n}\n",
        b='const name = "b";\nconsole.log("once");\nexport const b = name;\n',
    )
    assert output_of(script) == "once\nab b main\n"


def test_an_export_in_a_comment_is_none_and_a_name_may_have_a_dollar():
    script = join(
        main='import { a$b } from "./a.js";\nconsole.log(a$b);\n',
        a="/*\nexport const gone = 1;\n*/\nexport const a$b = 2;\n",
    )
    assert output_of(script) == "2\n"


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ('import other from "./other.js";\n', "only named imports"),
        ('import * as other from "./other.js";\n', "only named imports"),
        ('import "./other.js";\n', "only named imports"),
        ('import { a } from "a-package";\n', "only named imports"),
        ('await import("./other.js");\n', "only named imports"),
        ("export default 1;\n", "only named imports"),
        ("export let changing = 1;\n", "only named imports"),
        ('import { absent } from "./other.js";\n', "does not export absent"),
        ('import { a as b } from "./other.js";\n', "does not export a as b"),
        ('import { loop } from "./loop.js";\n', "imports itself"),
        ("const text = `one\n  two`;\n", "spans lines"),
        ('const text = "one\\\n  two";\n', "spans lines"),
        ("const a = 1; export const b = 2;\n", "only named imports"),
        ("  export const indented = 2;\n", "only named imports"),
        ("const soon = await Promise.resolve(1);\n", "top level"),
    ],
)
def test_what_cannot_be_joined_is_refused(main, cause):
    loop = 'import { a } from "./main.js";\nexport const loop = 1;\n'
    with pytest.raises(SetupError, match=cause):
        join(main=main, other="export const a = 1;\n", loop=loop)
