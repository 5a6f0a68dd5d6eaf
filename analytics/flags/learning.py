"""Choose the best evidence that a hardware family has, and learn from it."""

from pathlib import Path

from shadermotif.analytics.flags import from_profiles, from_survey
from shadermotif.analytics.flags.captures import Capture
from shadermotif.analytics.flags.family import Family
from shadermotif.analytics.flags.model import SHIPPED, Model, TooLittle
from shadermotif.analytics.flags.survey import Survey, take_survey
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.progress import say, stage


def learn(family: Family, captures: list[Capture], folder: Path) -> tuple[Model | None, Survey]:
    """Try the user's profiles, their labels, the shipped model and the simulation, in that order."""
    name = family.name

    def surveyed(model: Model | None, *, with_estimate: bool = True) -> Survey:
        return take_survey(family.programs, family.chosen, model, with_estimate=with_estimate)

    if captures:
        try:
            model = _profile_model(captures, folder)
            return model, surveyed(model)
        except TooLittle as lack:
            say(f"{name}: too little profile data to learn from: {lack}.")
    if family.labels.programs or family.labels.motifs:
        try:
            family.labels.teacher()
            survey = surveyed(None)
            model = from_survey.train_on_labels(name, *family.examples(survey), family.labels)
            model.save(folder)
            return model, survey
        except TooLittle as lack:
            say(f"{name}: too little labelled data to learn from: {lack}.")
    Model.forget(folder, name)
    if shipped := Model.load(SHIPPED, name):
        shipped.card.trained_on += " (shipped model)"
        return shipped, surveyed(shipped)
    survey = surveyed(None, with_estimate=False)
    if name == "paper":
        say("paper: these graphs have no code to simulate, so nothing is flagged. Ingest labels to learn from.")
        return None, survey
    say(f"{name}: these flags are estimated from a simulation, not measured. Ingest {name} profiles for better ones.")
    try:
        with stage("Training on the simulation"):
            model = from_survey.train_on_simulation(name, *family.examples(survey))
    except TooLittle as lack:
        say(f"{name}: too little data to learn from: {lack}. Scores come straight from the simulation.")
        return None, survey
    model.save(folder)
    return model, survey


def _profile_model(captures: list[Capture], folder: Path) -> Model:
    wanted = from_profiles.describe_training(captures)
    try:
        model = Model.load(folder, wanted.family)
    except ShadermotifError:
        # It is damaged or of another format, and training again is the remedy.
        model = None
    if not model or model.card.inputs != wanted.inputs:
        with stage(f"Training on {wanted.trained_on}"):
            model = from_profiles.train(captures)
        model.save(folder)
    return model
