// Stories join commands with `;`, since `sh -e` overlooks a failure before `&&`.
#include "stories.h"

namespace luria::test {

TEST_CASE("the commit hooks judge what is committed, and block on what is new", "[hooks]") {
    tell({{"a clean commit is silent", "echo two >notes; git add notes; commits; silent; guards"},
          {"blocking touches nothing", R"sh(
              doc 4; git add -A; echo mine >untracked; before=$(listing docs record untracked .git/index)
              exits 1 luria-hook run pre-commit; said 'luria-hook index --staged'
              [ "$before" = "$(listing docs record untracked .git/index)" ])sh"},
          {"only the index counts", R"sh(
              echo two >notes; git add notes; echo '[' >luria.toml; doc 8; git add -N record; commits
              git checkout luria.toml; doc 1 Why. Maybe; git add record/decisions.d/ADR-001.md; doc 1
              blocked ADR-001.md)sh"},
          {"-a and named paths", R"sh(
              doc 1 Why. Active Other; blocked $index -a; save; doc 1; luria-hook index; git add -A
              blocked $index -- record; commits -- record docs)sh"},
          {"old errors are counted, and may move", R"sh(
              doc 1 'See ADR-003.'; save; doc 1 "$(printf 'One.\n\nSee ADR-003.')"; commits -a; silent
              doc 2 'See ADR-003.'; blocked '1 older error' -a; not said ADR-001.md
              git checkout .; printf '[luria.hook]\nblocks = "all"\n' >>luria.toml; blocked ADR-001.md -a)sh"},
          {"a new warning is shown, also in an untouched file", R"sh(
              mkdir -p docs; echo docs/reports >.gitignore; git rm -rq --ignore-unmatch docs/reports; save
              doc 2 Why. Rejected; luria-hook index; commits -a; said src/cache.c:1)sh"},
          {"stale reports alone", "echo '// ADR-099' >>src/cache.c; blocked 'install --fix' -a; said 'Only reports'"},
          {"a broken config blocks, and its mend passes", R"sh(
              cp luria.toml ..; echo '[' >luria.toml; blocked luria.toml -a; keep; cp ../luria.toml .; commits -a)sh"},
          {"no record, and a first commit", R"sh(
              git switch -q --orphan pages; echo hi >page; git add page; commits; silent
              git switch -q --orphan fresh; git checkout main .; guards)sh"},
          {"skipping", R"sh(
              doc 4; git add -A; export SKIP=luria-hook-push; blocked $index; SKIP=a,luria-hook; commits)sh"},
          {"a merge is blamed for what neither side has", R"sh(
              git switch -qc old; doc 1 'See ADR-003.'; save
              git switch -qc early main; echo 'See ADR-004.' >docs/guide.md; save
              git switch -q main; doc 4; save; exits 0 git merge old; not said error
              exits 1 git merge early; said docs/guide.md; blocked docs/guide.md)sh"},
          {"an octopus", R"sh(
              for n in 1 2; do git switch -qc side$n main; doc $n 'See ADR-003.'; save; done
              git switch -q main; echo two >notes; keep; exits 0 git merge side1 side2)sh"}},
         "luria-hook install");
}

TEST_CASE("with --fix the hook stages views, and only into a commit that passes", "[hooks]") {
    tell({{"plain, -a, -i and -p", R"sh(
              settled() { luria-hook lint --rev HEAD; [ "$(git status --porcelain)" = '?? notes' ]; }
              echo mine >notes; doc 4; git add record; commits; said "staged $index"; settled
              doc 1 Why. Active A; commits -a; settled
              doc 1 Why. Active B; commits -i record; settled
              doc 1 Why. Active C; yes | commits -p; settled)sh"},
          {"a page that is left over goes", R"sh(
              sed -i.old s/core/rare/ record/decisions.d/ADR-001.md; rm record/decisions.d/*.old; commits -a
              [ -e docs/decisions/tags/rare.md ]; doc 1; commits -a; [ ! -e docs/decisions/tags/rare.md ])sh"},
          {"another error", R"sh(
              doc 1 'See ADR-003.' Active A; blocked bare-references -a; not said stale-views
              [ -z "$(git status --porcelain docs)" ])sh"},
          {"named paths", R"sh(doc 1 Why. Active A; blocked $index record; [ -z "$(git status --porcelain docs)" ])sh"},
          {"a hand-written page", R"sh(
              echo Mine. >$index; keep; doc 4; git add -A; blocked $index; [ "$(git show :$index)" = Mine. ])sh"},
          {"a merge is mended only once a commit concludes it", R"sh(
              git switch -qc side; echo '// ADR-004' >src/new.c; save; git switch -q main; doc 4
              git add -A; git commit -qnm stale; exits 1 git merge side; said stale-views; commits
              luria-hook lint --rev HEAD)sh"}},
         "luria-hook install --fix");
}

TEST_CASE("the hooks guard every shape of repository", "[hooks]") {
    tell({{"a linked work tree", "git worktree add -q ../w; cd ../w; luria-hook install; guards; cd ../repo; guards"},
          {"a submodule", R"sh(
              git init -q ../outer; cd ../outer; git -c protocol.file.allow=always submodule add -q ../repo in
              cd in; luria-hook install; guards)sh"},
          {"GIT_DIR alone, from a folder below", R"sh(
              luria-hook install; doc 4; git add -A; cd docs; exits 1 env GIT_DIR=../.git git commit -m x; said $index
              exits 2 env GIT_INDEX_FILE=nowhere luria-hook run pre-commit; said nowhere)sh"},
          {"a work tree that is named to git", R"sh(
              luria-hook install --fix; doc 1 'See ADR-003.'; git add -A
              exits 1 git --work-tree=. commit -m x; said ADR-001.md; git reset -q --hard
              mv .git ../away.git; export GIT_DIR="$HOME/away.git" GIT_WORK_TREE="$PWD"
              for bare in false true; do
                  git config core.bare $bare; doc 1 Why. Active "Is $bare"; commits -a; [ -z "$(git status --porcelain)" ]
              done)sh"},
          {"a split index", "git update-index --split-index; luria-hook install --fix; doc 4; git add -A; commits"},
          {"a sparse index", "git sparse-checkout set --sparse-index record; luria-hook install; guards"},
          {"SHA-256", "rm -rf .git; git init -q --object-format=sha256; keep; luria-hook install; guards"},
          {"a partial clone with an awkward name", R"sh(
              git config uploadpack.allowFilter true
              git clone -q --filter=blob:none --sparse "file://$PWD" "../it's \$a"; cd "../it's \$a"
              git sparse-checkout set record; luria-hook install; guards)sh"}});
}

TEST_CASE("the push hooks refuse what neither the old tip nor the default branch has", "[hooks]") {
    for (const std::string_view installing :
         {"luria-hook install --hook pre-push", R"sh(luria-hook -C "$server" install --hook pre-receive)sh"}) {
        // A colon makes git quote the path in the quarantine's variables.
        const std::string opening = concat(R"sh(
            doc 1 'See ADR-003.'; save; server=$HOME/a:b.git; git clone -q --bare . "$server"
            git remote add origin "$server"; git fetch -q
            )sh",
                                           installing);
        INFO(installing);
        tell(
            {{"old errors pass, new ones do not", R"sh(
                  echo two >notes; keep; exits 0 git push -q origin main main:one; silent
                  git switch -qc two; doc 4; keep; git switch -q main
                  exits 1 git push origin two; said $index; said 'refusing two'; not said ADR-001.md
                  exits 1 git push origin two:main; git switch -q two; save; git push origin two two:main)sh"},
             {"errors of the default branch, merged in", R"sh(
                  git push origin main:side; git switch -qc side; echo two >notes; keep; git switch -q main
                  doc 2 'See ADR-003.'; save; git push --no-verify origin main ||
                      git -C "$server" fetch "$PWD" main:main
                  git fetch -q; git switch -q side; git merge -q main; git push origin side)sh"},
             {"no base", "git checkout -q --orphan new; git commit -qm new; exits 1 git push origin new; said ADR-001"},
             {"no record", "git switch -q --orphan pages; echo hi >page; keep; git push origin pages"},
             {"a broken config", "echo '[' >luria.toml; keep; exits 1 git push origin main; said luria.toml"},
             {"tags, notes and deletions", R"sh(
                  git push origin main:gone; doc 4; keep; git tag v1; git tag blob HEAD:luria.toml; git notes add -m n
                  git push origin v1 blob refs/notes/commits :gone)sh"}},
            opening);
    }
    tell({{"pre-receive writes nothing, and does not heed SKIP", R"sh(
              git clone -q --bare . ../s.git; luria-hook -C ../s.git install --hook pre-receive
              rm -rf ../s.git/luria-hook; for n in $(seq 4 300); do doc $n; done; keep; before=$(listing ../s.git)
              exits 1 env SKIP=luria-hook git push ../s.git main; [ "$before" = "$(listing ../s.git)" ])sh"},
          {"a URL stands for the remote that has it, else for origin", R"sh(
              git clone -q --bare . ../clean.git; git remote add clean ../clean.git; doc 1 'See ADR-003.'; save
              git clone -q --bare . ../s.git; git remote add origin ../s.git; git fetch -q --all
              git init -q --bare ../fork.git; git remote add named ../fork.git; luria-hook install --hook pre-push
              exits 1 git push named main; git remote remove named; exits 1 git push ../clean/ main:one
              git push ../s.git main:one; git push ../fork.git main; doc 4; keep
              exits 1 git push ../fork.git main:two; said $index; not said ADR-001.md)sh"},
          {"pre-push keeps out of --porcelain, and takes pre-commit's variables", R"sh(
              git clone -q --bare . ../s.git; luria-hook install --hook pre-push; doc 4; keep
              [ -z "$(git push --porcelain ../s.git main | grep stale)" ]
              export PRE_COMMIT_FROM_REF=HEAD~ PRE_COMMIT_TO_REF=HEAD; exits 1 luria-hook run pre-push; said $index)sh"}});
}

TEST_CASE("install never loses a hook", "[hooks]") {
    tell({{"twice, then uninstall", R"sh(
              before=$(listing .git/hooks); exits 1 luria-hook doctor; luria-hook install --dry-run
              [ "$before" = "$(listing .git/hooks)" ]; luria-hook -C src install; once=$(listing .git/hooks)
              luria-hook install; [ "$once" = "$(listing .git/hooks)" ]; exits 0 luria-hook doctor; said luria.toml
              luria-hook uninstall; [ "$before" = "$(listing .git/hooks)" ])sh"},
          {"a shell hook keeps its name, folder, mode and veto, in a moved clone too", R"sh(
              script .git/hooks/helper 'basename "$0" >.git/ran'
              script $hook '#!/bin/sh\n. "$(dirname "$0")/helper"\n[ ! -e .git/veto ] || { echo vetoed; exit 1; }'
              chmod 750 $hook; before=$(listing .git/hooks); luria-hook install; mv ../repo ../moved; cd ../moved
              guards; grep -x pre-commit .git/ran; touch .git/veto; export SKIP=luria-hook; blocked vetoed --allow-empty
              mv ../moved ../repo; cd ../repo
              luria-hook uninstall; [ "$before" = "$(listing .git/hooks)" ])sh"},
          {"what it stages is judged", R"sh(
              script $hook '#!/bin/sh\ngit add -A'; luria-hook install; doc 4; blocked $index --allow-empty)sh"},
          {"a symlink", R"sh(
              script tools/check '#!/bin/sh\ntouch .git/ran'; keep; ln -s ../../tools/check $hook; luria-hook install
              guards; [ -e .git/ran ]; [ -z "$(git status --porcelain)" ]; luria-hook uninstall; [ -L $hook ])sh"},
          {"one that is not a shell script", R"sh(
              script $hook '#!/bin/cat\nseen'; luria-hook install; commits --allow-empty; said seen)sh"},
          {"one that was off", "script $hook 'exit 1'; chmod -x $hook; luria-hook install; guards"},
          {"arguments and input", R"sh(
              git clone -q --bare . ../s.git; script .git/hooks/pre-push '#!/bin/sh\n{ echo "$1"; cat; } >.git/seen'
              luria-hook install --hook pre-push; doc 4; keep; exits 1 git push ../s.git main; said $index
              grep -x ../s.git .git/seen; grep "^refs/heads/main $(git rev-parse HEAD)" .git/seen)sh"},
          {"pre-commit, installed after us, renames our script", R"sh(
              script $hook '#!/bin/sh\ntouch .git/ran'; luria-hook install; mv $hook $hook.legacy
              script $hook '#!/bin/sh\n# File generated by pre-commit\nexec "$0.legacy"'
              guards; [ -e .git/ran ]; luria-hook doctor)sh"}},
         "hook=.git/hooks/pre-commit");
}

TEST_CASE("install succeeds only if the hook will run", "[hooks]") {
    tell({{"no folder, and a broken config", R"sh(
              rm -r .git/hooks; echo '[' >luria.toml; git add -A; exits 0 luria-hook install
              exits 0 luria-hook doctor; said 'luria.toml:1'; git reset -q --hard; guards)sh"},
          {"a tracked folder", R"sh(
              git config core.hooksPath .githooks; git worktree add -q ../w; exits 0 luria-hook install; said "$HOME/w"
              not grep -F "$(command -v luria-hook)" .githooks/pre-commit; guards)sh"},
          {"a shared folder", R"sh(
              git config core.hooksPath "$HOME/all"; exits 1 luria-hook install; [ ! -e ../all ]
              luria-hook install --force; guards)sh"},
          {"a folder that newer gits pass over",
           "git config core.hooksPath ':(optional)none'; luria-hook install; guards"},
          {"the first hook finds its parent's verdict", R"sh(
              luria-hook install; exits 0 luria-hook lint --rev HEAD --format json --timings; not said views
              exits 0 luria-hook lint --rev HEAD --format json --timings --no-cache; said views)sh"},
          {"hooks are off", "git config core.hooksPath /dev/null; exits 1 luria-hook install --force; said /dev/null"},
          {"a bare repository", "git clone -q --bare . ../s.git; exits 1 luria-hook -C ../s.git install; said receive"},
          {"the binary goes", R"sh(
              mkdir '../my bin'; cp "$(command -v luria-hook)" '../my bin'; '../my bin/luria-hook' install
              bare=$HOME/bare; mkdir "$bare"; ln -s "$(command -v git)" "$bare"; doc 4; git add -A
              exits 1 env PATH="$bare" git commit -m x; said $index; rm -r '../my bin'; blocked $index
              exits 1 env PATH="$bare" git commit -m x; said --no-verify)sh"},
          {"husky", R"sh(
              script .husky/_/pre-commit '#!/bin/sh\nsh -e .husky/pre-commit'; git config core.hooksPath .husky/_
              exits 1 luria-hook install; said .husky/pre-commit; grep -x 'luria-hook run pre-commit' "$log" >.husky/pre-commit
              exits 0 luria-hook install; said .husky/pre-merge-commit; guards
              exits 0 luria-hook install --fix; said 'must read'; echo 'luria-hook run --fix pre-commit' >.husky/pre-commit
              exits 0 luria-hook install --fix; not said 'must read')sh"},
          {"lefthook", R"sh(
              for name in pre-commit pre-push; do script .git/hooks/$name '#!/bin/sh\ncall_lefthook run'; done
              before=$(listing .git/hooks); exits 1 luria-hook install --hook pre-push; said lefthook.yml
              grep -v use_stdin "$log" >lefthook.yml; cp "$log" ../lines; exits 1 luria-hook install --hook pre-push
              cp ../lines lefthook.yml; luria-hook install --hook pre-push; [ "$before" = "$(listing .git/hooks)" ])sh"},
          {"pre-commit", R"sh(
              script .git/hooks/pre-commit '#!/bin/sh\n# File generated by pre-commit'; exits 1 luria-hook install
              said .pre-commit-config.yaml; exits 1 luria-hook doctor; echo '  - id: luria-hook' >.pre-commit-config.yaml
              luria-hook install; luria-hook doctor)sh"},
          {"lefthook, installed after us", R"sh(
              luria-hook install; mv .git/hooks/pre-commit .git/hooks/pre-commit.old
              script .git/hooks/pre-commit '#!/bin/sh\ncall_lefthook run'; exits 1 luria-hook doctor; said renamed)sh"}});
}

}  // namespace luria::test
