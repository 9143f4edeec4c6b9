"""What a power cut may leave, from the log of syncs that faults.cpp writes.

A file has the bytes that it had when it was last synced, or none. A folder has either the names
that it had when it was last synced, or all of them: POSIX allows both.
"""

import os
import shutil
from pathlib import Path


class Disk:
    def __init__(self, root, log):
        """Takes what is under `root` now to be on disk."""
        self.root, self.log = root, log
        paths = list(root.rglob("*"))
        self.first_bytes = {
            path.stat().st_ino: path.read_bytes() for path in paths if path.is_file()
        }
        self.first_names = self.names_now()
        for path in filter(Path.is_file, paths):
            os.link(path, log / f"pin-{path.stat().st_ino}")

    def names_now(self):
        return self.by_folder({p: (p.stat().st_ino, p.is_dir()) for p in self.root.rglob("*")})

    def by_folder(self, tree):
        inodes = {path: inode for path, (inode, _) in tree.items()}
        inodes[self.root] = self.root.stat().st_ino
        names = {}
        for path, entry in tree.items():
            names.setdefault(inodes[path.parent], {})[path.name] = entry
        return names

    def syncs(self):
        return len(list(self.log.glob("*.names")))

    def sync(self, number):
        synced, *lines = (self.log / f"{number}.names").read_text().splitlines()
        fields = (line.split(" ", 2) for line in lines)
        tree = {Path(path): (int(inode), kind == "d") for inode, kind, path in fields}
        return int(synced), self.by_folder(tree)

    def cut(self, done, keeps_names, into):
        """Makes `into` what is left if the power goes after `done` syncs, just before the next."""
        contents, names = dict(self.first_bytes), dict(self.first_names)
        for number in range(1, done + 1):
            inode, then = self.sync(number)
            if (data := self.log / f"{number}.data").exists():
                contents[inode] = data.read_bytes()
            else:
                names[inode] = then.get(inode, {})
        if keeps_names:
            names = self.sync(done + 1)[1] if done < self.syncs() else self.names_now()

        def restore(inode, folder):
            folder.mkdir()
            for name, (child, is_folder) in names.get(inode, {}).items():
                if is_folder:
                    restore(child, folder / name)
                else:
                    (folder / name).write_bytes(contents.get(child, b""))

        shutil.rmtree(into, ignore_errors=True)
        restore(self.root.stat().st_ino, into)
        return into
