# Checks the exercises in grade.json on every push. Written by `grade init`.
grade:
  # This image runs Python, C and C++. For Java or JavaScript, start the script with
  # `apt-get update && apt-get install -y default-jdk-headless nodejs`.
  image: @IMAGE@
  timeout: 20 minutes
  interruptible: true
  cache:
    key:
      prefix: grade
      files:
        - .gitlab-ci.yml
    paths:
      - .grade-ci/
    when: always
  script:
    - |
      root="$PWD/.grade-ci"
      if ! "$root/bin/grade" --version 2>/dev/null; then
        @INSTALL@
      fi
    # Where the runner allows no sandbox, the job's container has to do.
    - .grade-ci/bin/grade check --no-sandbox=fallback --report junit:grade-report.xml
  artifacts:
    when: always
    reports:
      junit: grade-report.xml
