<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Every clause">
  <testsuite name="empty.scm" tests="14" failures="12" errors="0" skipped="2">
    <testcase name="Question 1: Roots: is close" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 1: Roots: undoes square" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 2: Lists: reverses" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 2: Lists: does its own work" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 2: Lists: is iterative" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 2: Lists: prints" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: steps of the header" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: steps of its own" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: depth of the header" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: depth of its own" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: memory of the header" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: memory of its own" classname="empty.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 4: Extra (bonus): gives 42" classname="empty.scm">
      <skipped message="missing"/>
    </testcase>
    <testcase name="Question 4: Extra (bonus): defines square" classname="empty.scm">
      <skipped message="missing"/>
    </testcase>
  </testsuite>
  <testsuite name="folder" tests="14" failures="0" errors="0" skipped="2">
    <testcase name="Question 1: Roots: is close" classname="folder"></testcase>
    <testcase name="Question 1: Roots: undoes square" classname="folder"></testcase>
    <testcase name="Question 2: Lists: reverses" classname="folder"></testcase>
    <testcase name="Question 2: Lists: does its own work" classname="folder"></testcase>
    <testcase name="Question 2: Lists: is iterative" classname="folder"></testcase>
    <testcase name="Question 2: Lists: prints" classname="folder"></testcase>
    <testcase name="Question 3b: Limits: steps of the header" classname="folder"></testcase>
    <testcase name="Question 3b: Limits: steps of its own" classname="folder"></testcase>
    <testcase name="Question 3b: Limits: depth of the header" classname="folder"></testcase>
    <testcase name="Question 3b: Limits: depth of its own" classname="folder"></testcase>
    <testcase name="Question 3b: Limits: memory of the header" classname="folder"></testcase>
    <testcase name="Question 3b: Limits: memory of its own" classname="folder"></testcase>
    <testcase name="Question 4: Extra (bonus): gives 42" classname="folder">
      <skipped message="missing"/>
    </testcase>
    <testcase name="Question 4: Extra (bonus): defines square" classname="folder">
      <skipped message="wrong"/>
    </testcase>
  </testsuite>
  <testsuite name="heavy.scm" tests="14" failures="2" errors="4" skipped="2">
    <testcase name="Question 1: Roots: is close" classname="heavy.scm">
      <error type="error" message="raised an error"/>
    </testcase>
    <testcase name="Question 1: Roots: undoes square" classname="heavy.scm">
      <error type="error" message="raised an error"/>
    </testcase>
    <testcase name="Question 2: Lists: reverses" classname="heavy.scm"></testcase>
    <testcase name="Question 2: Lists: does its own work" classname="heavy.scm"></testcase>
    <testcase name="Question 2: Lists: is iterative" classname="heavy.scm">
      <failure type="wrong" message="wrong"/>
    </testcase>
    <testcase name="Question 2: Lists: prints" classname="heavy.scm">
      <failure type="missing" message="missing"/>
    </testcase>
    <testcase name="Question 3b: Limits: steps of the header" classname="heavy.scm"></testcase>
    <testcase name="Question 3b: Limits: steps of its own" classname="heavy.scm"></testcase>
    <testcase name="Question 3b: Limits: depth of the header" classname="heavy.scm">
      <error type="out-of-memory" message="ran out of memory"/>
    </testcase>
    <testcase name="Question 3b: Limits: depth of its own" classname="heavy.scm"></testcase>
    <testcase name="Question 3b: Limits: memory of the header" classname="heavy.scm">
      <error type="out-of-memory" message="ran out of memory"/>
    </testcase>
    <testcase name="Question 3b: Limits: memory of its own" classname="heavy.scm"></testcase>
    <testcase name="Question 4: Extra (bonus): gives 42" classname="heavy.scm">
      <skipped message="raised an error"/>
    </testcase>
    <testcase name="Question 4: Extra (bonus): defines square" classname="heavy.scm">
      <skipped message="wrong"/>
    </testcase>
    <system-err/>
  </testsuite>
  <testsuite name="right.scm" tests="14" failures="0" errors="0" skipped="0">
    <testcase name="Question 1: Roots: is close" classname="right.scm"></testcase>
    <testcase name="Question 1: Roots: undoes square" classname="right.scm"></testcase>
    <testcase name="Question 2: Lists: reverses" classname="right.scm"></testcase>
    <testcase name="Question 2: Lists: does its own work" classname="right.scm"></testcase>
    <testcase name="Question 2: Lists: is iterative" classname="right.scm"></testcase>
    <testcase name="Question 2: Lists: prints" classname="right.scm"></testcase>
    <testcase name="Question 3b: Limits: steps of the header" classname="right.scm"></testcase>
    <testcase name="Question 3b: Limits: steps of its own" classname="right.scm"></testcase>
    <testcase name="Question 3b: Limits: depth of the header" classname="right.scm"></testcase>
    <testcase name="Question 3b: Limits: depth of its own" classname="right.scm"></testcase>
    <testcase name="Question 3b: Limits: memory of the header" classname="right.scm"></testcase>
    <testcase name="Question 3b: Limits: memory of its own" classname="right.scm"></testcase>
    <testcase name="Question 4: Extra (bonus): gives 42" classname="right.scm"></testcase>
    <testcase name="Question 4: Extra (bonus): defines square" classname="right.scm"></testcase>
  </testsuite>
  <testsuite name="wrong.scm" tests="14" failures="4" errors="1" skipped="1">
    <testcase name="Question 1: Roots: is close" classname="wrong.scm">
      <failure type="wrong" message="wrong"/>
    </testcase>
    <testcase name="Question 1: Roots: undoes square" classname="wrong.scm">
      <failure type="wrong" message="wrong"/>
    </testcase>
    <testcase name="Question 2: Lists: reverses" classname="wrong.scm"></testcase>
    <testcase name="Question 2: Lists: does its own work" classname="wrong.scm">
      <failure type="wrong" message="wrong"/>
    </testcase>
    <testcase name="Question 2: Lists: is iterative" classname="wrong.scm"></testcase>
    <testcase name="Question 2: Lists: prints" classname="wrong.scm">
      <failure type="wrong" message="wrong"/>
    </testcase>
    <testcase name="Question 3b: Limits: steps of the header" classname="wrong.scm">
      <error type="out-of-time" message="ran out of time"/>
    </testcase>
    <testcase name="Question 3b: Limits: steps of its own" classname="wrong.scm"></testcase>
    <testcase name="Question 3b: Limits: depth of the header" classname="wrong.scm"></testcase>
    <testcase name="Question 3b: Limits: depth of its own" classname="wrong.scm"></testcase>
    <testcase name="Question 3b: Limits: memory of the header" classname="wrong.scm"></testcase>
    <testcase name="Question 3b: Limits: memory of its own" classname="wrong.scm"></testcase>
    <testcase name="Question 4: Extra (bonus): gives 42" classname="wrong.scm">
      <skipped message="wrong"/>
    </testcase>
    <testcase name="Question 4: Extra (bonus): defines square" classname="wrong.scm"></testcase>
  </testsuite>
</testsuites>
