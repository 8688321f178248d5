/* Which files the commands write, and that none is ever harmed. Each case is a script that must succeed. */
#include "support/suite.h"

#define ROLL "undercroft dungeon --seed 7 --rooms 4 --style plain --quiet "

static const char *const CASES[] = {
    /* Without -o the PDF is named after the title, and never replaces a file. */
    ROLL "--title 'The Old Mill'; " ROLL "--title 'The Old Mill'; cmp the-old-mill.pdf the-old-mill_2.pdf",
    /* Neither a title nor a seed steers a name out of its folder. */
    "mkdir in; cd in; " ROLL "--title ../../up; " ROLL
    "--seed ../x/y -o '{seed}.md'; test -f up.pdf -a -f x-y.md",
    /* A saved file or a key is replaced only with --force, and a refusal writes nothing at all. */
    "echo mine >a.md; refused " ROLL "-o b.svg -o a.md; test $(cat a.md) = mine -a ! -e b.svg; " ROLL
    "-o a.md --force; grep -q Exits: a.md",
    "echo mine >a.JSON; refused " ROLL "-o a.JSON; test $(cat a.JSON) = mine",
    "echo old >a.svg; " ROLL "-o a.svg; grep -q '<svg' a.svg",
    ROLL "-o a.pdf; cp a.pdf kept; refused undercroft print a.pdf --pages map -o a.pdf; cmp a.pdf kept",
    "refused " ROLL "-o a.svg -o missing/b.svg; test ! -e a.svg",
    /* Nothing in the current folder is taken for a library. */
    "echo junk >libglib-2.0.so.0; " ROLL "-o a.svg",
    /* A full disk. */
    "refused " ROLL "--format pdf -o /dev/full",
    "echo old >a.pdf; (ulimit -f 1; refused " ROLL
    "-o a.pdf); test $(cat a.pdf) = old -a $(ls -A | wc -l) = 1",
    /* A closed pipe. */
    "s=0; undercroft dungeon --rooms 60 --format svg -o - 2>said | true || s=$?; test $s = 2; grep -q "
    "'cannot write' said",
    /* A batch that is stopped leaves only whole files, and one that is killed leaves none in part under its
       name. */
    "for signal in TERM KILL; do mkdir $signal; " ROLL "--count 100000 -o $signal/{seed}.svg & "
    "until test -e $signal/30.svg; do sleep 0.01; done; kill -$signal $!; wait $! || true; xmllint --noout "
    "$signal/*.svg; done; "
    "test -z \"$(ls TERM | grep -v 'svg$')\"",
    /* Links, pipes and standard output. */
    "ln -s real.svg link.svg; " ROLL "-o link.svg; test -L link.svg -a -s real.svg",
    "mkfifo pipe.svg; cat pipe.svg >got & " ROLL
    "-o pipe.svg -o a.svg; wait; test -p pipe.svg; cmp got a.svg",
    ROLL "-o a.svg; " ROLL "--format svg -o - | cmp - a.svg; " ROLL
         "--format svg -o /dev/stdout | cmp - a.svg",
    ROLL "--levels 2 --pages player -o a.svg; test -s a-1.svg -a -s a-2.svg -a ! -e a.svg",
    /* A saved file prints as the roll did, the log included, and comes back out of its PDF. */
    ROLL "--pages map,key,log -o a.pdf -o a.json; undercroft print a.json --style plain --pages map,key,log "
         "-o b.pdf; cmp a.pdf b.pdf; undercroft print a.pdf -o b.json; cmp a.json b.json",
    /* Batches are the same on any number of threads, and the same as single rolls. */
    "mkdir 1 4; for j in 1 4; do " ROLL
    "--count 6 --jobs $j -o $j/{seed}.json -o $j/{seed}.svg; done; diff -r 1 4; " ROLL
    "--seed 12 -o a.json; cmp a.json 4/12.json",
    /* So is one dungeon whose hatching, layers and pages are shared among threads. */
    "mkdir 1 4; for j in 1 4; do undercroft dungeon --seed 7 --rooms 150 --count 1 --jobs $j --pages map,key "
    "-o $j/a.pdf; "
    "undercroft dungeon --seed 7 --rooms 150 --count 1 --jobs $j --bare -o $j/a.svg; done; diff -r 1 4",
    /* The locale and the home folder change nothing. */
    "localedef -i de_DE -f UTF-8 ./de; for f in json svg pdf; do " ROLL
    "--paper a4 -o a.$f; (unset HOME; LOCPATH=$PWD LC_ALL=de " ROLL
    "--paper a4 -o b.$f); cmp a.$f b.$f; done",
    /* The audit finds a doorway that has been deleted. */
    ROLL "--loops 0 -o a.json; undercroft check a.json --json | jq -e '.connected and .loops == 0 and .rooms "
         "== 4';"
         "jq 'del(.levels[0].portals[0])' a.json >b.json; s=0; undercroft check b.json --json >said || s=$?; "
         "test $s = 1; jq -e '.reachable_rooms < 4' said",
    /* Extending and restocking update the saved file, and leave the rest as it was. */
    ROLL "-o a.json; cp a.json was.json; undercroft dungeon --extend a.json; undercroft check a.json --json "
         "| jq -e '.rooms == 8';"
         "for f in a was; do jq .levels[0].areas $f.json >$f.txt; done; cmp a.txt was.txt",
    ROLL "-o a.json; cp a.json was.json; undercroft stock a.json --seed 9 --pin 2; test \"$(cat a.json)\" != "
         "\"$(cat was.json)\";"
         "for f in a was; do jq '.levels[0].areas | [map(.shapes), (.[] | select(.number == 2) | .name, "
         ".props)]' $f.json >$f.txt; done; cmp a.txt was.txt",
    ROLL "-o a.json -o was.md; undercroft stock a.json --pin 2; grep -q pinned a.json; undercroft print "
         "a.json -o is.md; cmp is.md was.md",
    ROLL "-o a.json -o was.md; undercroft stock a.json --title New; undercroft print a.json -o is.md -o "
         "a.pdf; head -1 is.md | grep -x '# New'; cmp <(tail -n +2 is.md) <(tail -n +2 was.md); pdftotext "
         "a.pdf - | grep 'since changed'",
    /* The folders of a user's machine are not passed on. */
    "mkdir private; printf 'Name,HD\\nEel,1' >private/m.csv; " ROLL
    "--bestiary private/m.csv -o a.json; grep -q m.csv a.json; test -z \"$(grep private/ a.json)\"",
    /* Watching survives a half-typed file. */
    ROLL "--title First -o a.json; cp a.json whole; undercroft print a.json --watch -o a.pdf 2>said & trap "
         "'kill $!' EXIT;"
         "await() { for i in $(seq 600); do eval \"$1\" && return; sleep 0.1; done; false; };"
         "await 'test -s a.pdf'; head -c 200 whole >a.json; await 'grep -q \"undercroft: a.json\" said'; "
         "qpdf --check a.pdf;"
         "sed s/First/Second/ whole >a.json; await 'pdftotext a.pdf - | grep Second'",
};

START_TEST(the_script_succeeds)
{
    g_free(shell_ok("set -ex; refused() { local status=0; \"$@\" || status=$?; test $status = 2; }; %s",
                    CASES[_i]));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_script_succeeds, 0, G_N_ELEMENTS(CASES));
}
