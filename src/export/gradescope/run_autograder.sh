#!/bin/sh
# Grades submission/ by source/grade.json, and always leaves a results/results.json.
set -u
cd "$(dirname "$0")" || exit
# Gradescope runs a copy of this file that stands beside source/.
[ -d source ] || cd ..
if [ ! -f source/failure.txt ]; then
    echo 'Unpack the zip into source/, beside submission/.' >&2
    exit 2
fi
PATH=$PATH:/usr/local/bin

# Programs run as other users, and this shuts them out even where there is no Landlock.
umask 077
mkdir -p results
chmod go-rwx results source submission
# A sticky folder, such as /tmp, is shared, and already keeps them from renaming results/.
find . -prune ! -perm -1000 -exec chmod go-rwx {} +
sandbox=''
if [ "$(id -u)" = 0 ]; then sandbox=--no-sandbox=fallback; fi

# Writes a result that says that the grader failed, with the start of its log.
report_failure() {
    printf '{"score": 0, "output_format": "text", "output": "'
    head -n 20 results/log.txt | cat source/failure.txt - | tr -d '\000-\011\013-\037' |
        sed 's/[\\"]/\\&/g; s/$/\\n/' | tr -d '\n'
    printf '"}\n'
}

# This one stands if the script itself is killed.
: >results/log.txt
report_failure >results/results.json

rm -f results/graded.json
# Unlike --lang, the locale gives way to an exercise's own "lang".
LC_ALL='' LC_MESSAGES=@LANG@ source/grade check submission --config source/grade.json \
    $sandbox --report gradescope:results/graded.json 2>results/log.txt
echo "grade: exit status $?" >>results/log.txt
cat results/log.txt >&2

[ -s results/graded.json ] || report_failure >results/graded.json
mv -f results/graded.json results/results.json
rm -f results/log.txt
