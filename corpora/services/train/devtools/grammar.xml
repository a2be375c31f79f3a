<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="pullRequestsApi" thing="pull request">
    <intent name="listPullRequests">
      <goal>find pull requests</goal>
    </intent>
    <intent name="createPullRequest" transactional="true">
      <goal>open a pull request</goal>
      <success>the pull request is open</success>
    </intent>
    <intent name="mergePullRequest" transactional="true">
      <goal>merge the pull request</goal>
      <success>the pull request has been merged</success>
    </intent>
    <intent name="getPullRequest" reports="true">
      <goal>check a pull request</goal>
    </intent>
    <slot name="pullNumber" concept="identifier" type="code" noun="pull request number" mention="pull request X" identifies="true">
      <question>Which pull request?</question>
    </slot>
    <slot name="repo" concept="container" type="name" noun="repository">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="title" concept="title" type="text" noun="title">
      <modifier>titled X</modifier>
      <predicate>be titled X</predicate>
    </slot>
    <slot name="headBranch" concept="source" type="name" noun="head branch">
      <modifier>from X</modifier>
      <predicate>come from X</predicate>
    </slot>
    <slot name="baseBranch" concept="target" type="name" noun="base branch">
      <modifier>into X</modifier>
      <predicate>target X</predicate>
    </slot>
    <slot name="author" concept="created-by" type="name" noun="author">
      <modifier>by X</modifier>
      <predicate>was opened by X</predicate>
    </slot>
    <slot name="reviewer" concept="assignee" type="name" noun="reviewer">
      <clause>X is reviewing it</clause>
      <modifier>for X to review</modifier>
    </slot>
    <slot name="changedFiles" concept="parts" type="count" noun="number of changed files" unit="files" less="small" more="big">
      <predicate>change X files</predicate>
    </slot>
    <slot name="approvalCount" concept="parts" type="count" noun="approval count" unit="approvals">
      <predicate>have X approvals</predicate>
    </slot>
    <slot name="mergeMethod" concept="option" type="category" noun="merge method">
      <modifier>with a X merge</modifier>
      <question>How should I merge it?</question>
    </slot>
    <slot name="state" concept="status" type="status" noun="state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="errorMessage" concept="reason" type="reason" noun="error message">
      <question>What was the error?</question>
    </slot>
    <slot name="draft" concept="is" type="boolean" noun="a draft">
      <predicate>be a draft</predicate>
      <modifier>as a draft</modifier>
    </slot>
    <slot name="hasConflicts" concept="has" type="boolean" noun="conflicts">
      <predicate>have merge conflicts</predicate>
    </slot>
    <slot name="deleteBranch" concept="wants-to" type="boolean" noun="delete the branch">
      <clause>the branch will be deleted afterwards</clause>
      <question>Should I delete the branch afterwards?</question>
    </slot>
  </domain>
  <domain name="ci_builds" thing="build">
    <intent name="get_bld" reports="true">
      <goal>check a build</goal>
    </intent>
    <intent name="trig_bld" transactional="true">
      <goal>start a build</goal>
      <success>the build has started</success>
    </intent>
    <intent name="ls_blds">
      <goal>find builds</goal>
    </intent>
    <slot name="bld_no" concept="identifier" type="code" noun="build number" mention="build X" identifies="true">
      <question>Which build?</question>
    </slot>
    <slot name="pipe" concept="container" type="name" noun="pipeline">
      <modifier>in the X pipeline</modifier>
      <question>Which pipeline?</question>
    </slot>
    <slot name="br" concept="source" type="name" noun="branch">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="sha" concept="code" type="code" noun="commit SHA">
      <modifier>at commit X</modifier>
      <predicate>be for commit X</predicate>
    </slot>
    <slot name="st" concept="status" type="status" noun="status">
      <predicate when="done">has X</predicate>
      <predicate when="state">be X</predicate>
      <predicate when="cancelled">was X</predicate>
    </slot>
    <slot name="dur_min" concept="time-taken" type="duration" noun="duration" unit="minutes" less="fast" more="slow">
      <predicate>took X minutes</predicate>
    </slot>
    <slot name="n_fail" concept="parts" type="count" noun="number of failed tests" unit="failed tests">
      <clause>X tests failed</clause>
    </slot>
    <slot name="cov_pct" concept="measure" type="measure" noun="coverage" unit="percent">
      <predicate>have X% coverage</predicate>
    </slot>
    <slot name="os" concept="platform" type="name" noun="operating system">
      <modifier>on X</modifier>
      <predicate>run on X</predicate>
    </slot>
    <slot name="trig_by" concept="requested-by" type="name" noun="person who triggered it" head="person">
      <predicate>was triggered by X</predicate>
    </slot>
    <slot name="q_pos" concept="rank" type="code" noun="queue position">
      <predicate>be number X in the queue</predicate>
    </slot>
    <slot name="fail_rsn" concept="reason" type="reason" noun="failure reason">
      <question>Why did it fail?</question>
    </slot>
    <slot name="use_cache" concept="enabled" type="boolean" noun="caching">
      <predicate>use the cache</predicate>
      <modifier>with caching</modifier>
    </slot>
    <slot name="has_artf" concept="has" type="boolean" noun="artifacts">
      <predicate>have artifacts</predicate>
    </slot>
    <slot name="ntfy" concept="wants-to" type="boolean" noun="notify the team">
      <clause>the team will be notified</clause>
      <question>Should I notify the team?</question>
    </slot>
  </domain>
  <domain name="issue_tracker" thing="issue">
    <intent name="search_issues">
      <goal>find issues</goal>
    </intent>
    <intent name="create_issue" transactional="true">
      <goal>file an issue</goal>
      <success>the issue has been filed</success>
    </intent>
    <intent name="update_issue" transactional="true">
      <goal>update the issue</goal>
      <success>the issue has been updated</success>
    </intent>
    <intent name="view_issue" reports="true">
      <goal>look up an issue</goal>
    </intent>
    <slot name="issue_key" concept="identifier" type="code" noun="issue key" mention="X" identifies="true">
      <question>Which issue?</question>
    </slot>
    <slot name="summary" concept="title" type="text" noun="summary">
      <modifier>titled X</modifier>
      <question>How would you sum it up?</question>
    </slot>
    <slot name="issue_type" concept="kind-noun" type="category" noun="issue type">
      <object>a X</object>
      <predicate>be a X</predicate>
    </slot>
    <slot name="priority" concept="degree" type="category" noun="priority">
      <predicate>have X priority</predicate>
      <adjective>X-priority</adjective>
    </slot>
    <slot name="assignee" concept="assignee" type="name" noun="assignee">
      <predicate>be assigned to X</predicate>
      <question>Who should work on it?</question>
    </slot>
    <slot name="reporter" concept="reported-by" type="name" noun="reporter">
      <predicate>was reported by X</predicate>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="new_status" concept="new-status" type="category" noun="new status">
      <modifier>to X</modifier>
    </slot>
    <slot name="labels" concept="tags" type="text" noun="labels">
      <predicate>be labelled X</predicate>
      <modifier>labelled X</modifier>
    </slot>
    <slot name="story_points" concept="measure" type="measure" noun="estimate" unit="points" less="small" more="big">
      <predicate>be estimated at X points</predicate>
    </slot>
    <slot name="due_date" concept="due-date" type="date" noun="due date">
      <predicate>be due on X</predicate>
      <modifier>due on X</modifier>
    </slot>
    <slot name="fix_version" concept="version" type="code" noun="fix version">
      <predicate>be planned for version X</predicate>
    </slot>
    <slot name="is_blocked" concept="is" type="boolean" noun="blocked">
      <predicate>be blocked</predicate>
    </slot>
    <slot name="reproducible" concept="can-be" type="boolean" noun="reproduced">
      <predicate>can be reproduced</predicate>
    </slot>
    <slot name="watching" concept="user-is" type="boolean" noun="watching the issue">
      <clause>you are watching it</clause>
    </slot>
  </domain>
  <domain name="package_registry" thing="package">
    <intent name="search_packages">
      <goal>find a package</goal>
    </intent>
    <intent name="package_info" reports="true">
      <goal>look up a package</goal>
    </intent>
    <intent name="publish" transactional="true">
      <goal>publish the package</goal>
      <success>the package has been published</success>
    </intent>
    <slot name="package_name" concept="name" type="name" noun="package name" mention="X" identifies="true">
      <question>Which package?</question>
    </slot>
    <slot name="keyword" concept="query" type="text" noun="keyword">
      <modifier>matching X</modifier>
      <question>What are you looking for?</question>
    </slot>
    <slot name="latest_version" concept="version" type="code" noun="latest version">
      <predicate>be at version X</predicate>
      <modifier>at version X</modifier>
    </slot>
    <slot name="installed_version" concept="version" type="code" noun="installed version">
      <action>have version X installed</action>
    </slot>
    <slot name="license" concept="option" type="category" noun="license">
      <predicate>be licensed under X</predicate>
      <modifier>under the X license</modifier>
    </slot>
    <slot name="maintainer" concept="handler" type="name" noun="maintainer">
      <predicate>be maintained by X</predicate>
    </slot>
    <slot name="weekly_downloads" concept="parts" type="count" noun="number of weekly downloads" unit="downloads" per="per week" more="popular">
      <predicate>get X downloads a week</predicate>
    </slot>
    <slot name="size_kb" concept="file-size" type="measure" noun="size" unit="KB" less="small" more="large">
      <predicate>take up X KB</predicate>
    </slot>
    <slot name="dependency_count" concept="parts" type="count" noun="dependency count" unit="dependencies">
      <predicate>have X dependencies</predicate>
    </slot>
    <slot name="published_at" concept="published-date" type="date" noun="publication date">
      <predicate>was published on X</predicate>
    </slot>
    <slot name="visibility" concept="quality" type="category" noun="visibility">
      <predicate>be X</predicate>
      <modifier>as a X package</modifier>
    </slot>
    <slot name="error" concept="reason" type="reason" noun="error">
      <question>What was the error?</question>
    </slot>
    <slot name="deprecated" concept="is" type="boolean" noun="deprecated">
      <predicate>be deprecated</predicate>
    </slot>
    <slot name="has_vulnerabilities" concept="has" type="boolean" noun="vulnerabilities">
      <predicate>have known vulnerabilities</predicate>
    </slot>
    <slot name="includes_types" concept="includes" type="boolean" noun="types">
      <predicate>ship with type definitions</predicate>
    </slot>
  </domain>
  <domain name="featureflags" thing="flag">
    <intent name="getflag" reports="true">
      <goal>check a flag</goal>
    </intent>
    <intent name="setrollout" transactional="true">
      <goal>change the rollout</goal>
      <success>the rollout has been changed</success>
    </intent>
    <intent name="createflag" transactional="true">
      <goal>create a flag</goal>
      <success>the flag has been created</success>
    </intent>
    <intent name="listflags">
      <goal>find flags</goal>
    </intent>
    <slot name="flagkey" concept="name" type="name" noun="flag key" mention="X" identifies="true">
      <modifier>for X</modifier>
      <question>Which flag?</question>
    </slot>
    <slot name="ENVNAME" concept="environment" type="category" noun="environment">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="rolloutpct" concept="measure" type="measure" noun="rollout percentage" unit="percent">
      <predicate>be rolled out to X% of users</predicate>
    </slot>
    <slot name="newrolloutpct" concept="other-measure" type="measure" noun="new rollout percentage" unit="percent">
      <modifier>to X%</modifier>
      <question>What percentage should it go to?</question>
    </slot>
    <slot name="TargetSegment" concept="audience" type="category" noun="target segment">
      <modifier>for X</modifier>
      <predicate>target X</predicate>
    </slot>
    <slot name="ownerteam" concept="owner" type="name" noun="owner team">
      <predicate>belong to the X team</predicate>
    </slot>
    <slot name="defaultvariant" concept="option" type="category" noun="default variant">
      <predicate>default to X</predicate>
    </slot>
    <slot name="evalcount" concept="parts" type="count" noun="evaluation count" unit="evaluations" per="per day">
      <predicate>be evaluated X times a day</predicate>
    </slot>
    <slot name="lastmodified" concept="updated-date" type="date" noun="last modified date">
      <predicate>was last changed on X</predicate>
    </slot>
    <slot name="modifiedby" concept="person" type="name" noun="last editor">
      <predicate>was last changed by X</predicate>
    </slot>
    <slot name="sunsetdate" concept="expiry-date" type="date" noun="sunset date">
      <predicate>expire on X</predicate>
    </slot>
    <slot name="ISENABLED" concept="is" type="boolean" noun="enabled">
      <predicate>be switched on</predicate>
    </slot>
    <slot name="needsapproval" concept="requires" type="boolean" noun="approval">
      <predicate>need approval for changes</predicate>
    </slot>
    <slot name="IsStale" concept="is" type="boolean" noun="stale">
      <predicate>be stale</predicate>
    </slot>
  </domain>
</grammar>
