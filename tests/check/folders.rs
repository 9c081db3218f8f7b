//! Finding and building what a class hands in.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::class::{Class, Marks, RIGHT_C};

fn everything_in(folder: &Path) -> BTreeSet<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| everything_in(&path).into_iter().chain([path])).collect()
}

#[test]
fn each_student_has_a_row_and_their_folders_are_left_as_they_were() {
    let litters = RIGHT_C.replace("return 0;", "fclose(fopen(\"litter\", \"w\"));");
    let (stale, other) = ("#!/bin/sh\necho 99", "int main(void) {}");
    let class = Class::new();
    class.hand_in("ann.c", &litters).hand_in("ann", stale).hand_in("notes.txt", "Marks");
    class.hand_in("bo/week 2/Score.c", RIGHT_C).hand_in("bo/hello.c", other);
    class.hand_in("bo/a.out", stale).hand_in(".git/hook.c", other);
    class.hand_in("cy/main.c", "int answer(void); int main(void) { return answer(); }");
    class.hand_in("cy/answer.c", &RIGHT_C.replace("main", "answer"));
    class.hand_in("di/Score.java", "class Score {}").hand_in("ed.c", "int main(void) { x }");
    class.hand_in("flo.cpp", &format!("#include <new>\nauto *p = new int;\n{RIGHT_C}"));
    class.hand_in("gus", "#!/no/such/interpreter\n");
    let before = everything_in(&class.path("class"));

    let marks = class.marks("score");
    let verdicts = [
        "ann.c pass",
        "bo/week 2/Score.c pass",
        "cy/main.c pass",
        "di build",
        "ed.c build",
        "flo.cpp pass",
        "gus build",
    ];
    assert_eq!(marks.verdicts(), verdicts);
    marks.assert_fails("di", "build", "no executable");
    marks.assert_fails("ed.c", "build", "ed.c:1:18: error: ");
    marks.assert_fails("gus", "build", "cannot be started");
    assert_eq!(everything_in(&class.path("class")), before);
    assert!(everything_in(&class.path("tmp")).is_empty());
}

#[test]
fn the_compilers_variables_are_honoured_as_make_does() {
    let class = Class::new();
    let needs_flags = "#include <course.h>\n#if SPACED != 2 || !FROM_CC\n#error\n#endif\n";
    class.hand_in("ann.c", &format!("{needs_flags}int main(void) {{ return answer(); }}"));
    class.hand_in("bo.cpp", &format!("#if SPACED || !FROM_CXX\n#error\n#endif\n{RIGHT_C}"));
    fs::write(class.path("course.h"), "int answer(void);").unwrap();
    fs::write(class.path("course.c"), RIGHT_C.replace("main", "answer")).unwrap();
    let mut check = class.check("score . --json --timeout 60");
    check.env("CC", "cc -DFROM_CC").env("CFLAGS", "-I.. '-DSPACED=1 + 1'");
    check.env("CXX", "c++ -DFROM_CXX").env("LDLIBS", "-x c ../course.c");
    Marks::of(&mut check).assert_all_pass(2);

    let marks = Marks::of(check.env("CC", "no-such-cc").env("CXX", "false"));
    marks.assert_fails("ann.c", "build", "no-such-cc cannot be started");
    marks.assert_fails("bo.cpp", "build", "false failed");
}

#[test]
fn a_missing_function_is_named_and_an_empty_folder_among_several_has_a_row() {
    let class = Class::new();
    class.hand_in("ann/score.c", "int get_string(void); int main(void) { return get_string(); }");
    fs::create_dir(class.path("class/bo")).unwrap();
    let marks = Marks::of(&mut class.check("score ann bo --json"));
    assert_eq!(marks.verdicts(), ["ann/score.c build", "bo build"]);
    marks.assert_fails("ann/score.c", "build", "get_string");
}

#[test]
fn file_names_are_never_flags_or_commands() {
    let class = Class::new();
    let names = ["-o.c", "$(touch made); `touch made` 'x\".c"];
    for name in names {
        class.hand_in(name, RIGHT_C);
    }
    Marks::of(class.check("score --json --timeout 60 --").args(names)).assert_all_pass(2);
    assert_eq!(everything_in(&class.path("class")).len(), 2);
}
