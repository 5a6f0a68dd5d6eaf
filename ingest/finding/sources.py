"""What one path holds: its files, each with its release folder and its stats.csv."""

from pathlib import Path, PurePath

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.finding import naming, unpacking
from shadermotif.ingest.finding.files import File, Finder
from shadermotif.ingest.finding.naming import Place
from shadermotif.ingest.tables import statistics
from shadermotif.ingest.tables.statistics import StatisticsTable

# <release>/<target>/<application>/FILE is the deepest layout.
_LEVELS_ABOVE = 3


class Source:
    def __init__(self, path: Path, finder: Finder) -> None:
        self.path, self._failures = path, finder.failures
        failures = len(finder.failures)
        self.folder, found = finder.find(path)
        self.incomplete = len(finder.failures) > failures
        self._inside = {file.place.parent: file for file in found if self.folder and is_statistics(file.place)}
        self.files = [file for file in found if not (self.folder and is_statistics(file.place))]
        self._tables = dict(self._inside)
        self._open: tuple[File, StatisticsTable | None] | None = None
        self._applications: set[str] = set()
        self._notes: list[str] = []
        if found and self.folder not in self._inside:
            self._look_above(self.folder or found[0].place)
        places = (file.place for file in self.files)
        self._several = self.folder is not None and naming.release_folders(self.folder, places, self._inside)

    def _look_above(self, place: PurePath) -> None:
        for folder in place.parents[:_LEVELS_ABOVE] if place.is_absolute() else ():
            path = Path(folder, statistics.FILE_NAME)
            file = File(path, str(path), path)
            try:
                with unpacking.reporting_faults():
                    if path.is_file() and statistics.has_header(file.read()[1]):
                        self._tables[folder] = file
                        return
            except InputError as error:
                self._failures.append(error.at(file.shown))

    def _statistics_folder(self, file: PurePath) -> PurePath | None:
        return next((folder for folder in file.parents if folder in self._tables), None)

    def place(self, file: File) -> Place:
        root = self._statistics_folder(file.place)
        if root is None and self.folder is None:
            root = file.place.parent.parent
        elif root is None and self.folder is not None:
            below = file.place.relative_to(self.folder).parts
            root = self.folder / below[0] if self._several and len(below) > 1 else self.folder
        assert root is not None
        return Place(file.place, root)

    def statistics(self, place: Place, application: str) -> StatisticsTable | None:
        """The release's table. Files come release by release, so only one table is held."""
        file = self._tables.get(place.root)
        if file is None:
            return None
        if not self._open or self._open[0] != file:
            self._close()
            try:
                self._open = file, StatisticsTable(file.read()[1])
            except InputError as error:
                self._failures.append(error.at(file.shown))
                self._open = file, None
        self._applications.add(application)
        return self._open[1]

    def _close(self) -> None:
        file, table = self._open or (None, None)
        if file and table and self.folder:
            lines = table.unmatched_lines(None if file.place.parent in self._inside else self._applications)
            if lines:
                note = f"{file.shown}: {len(lines):,} row(s) match no shader, the first on line {lines[0]}."
                self._notes.append(note)
        self._open, self._applications = None, set()

    def finish(self) -> list[str]:
        """Notes on the rows that were left over."""
        self._close()
        return self._notes


def is_statistics(place: PurePath) -> bool:
    return place.name.lower() == statistics.FILE_NAME
