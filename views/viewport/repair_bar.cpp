#include "views/viewport/repair_bar.h"

#include "base/numbers.h"
#include "rigging/anatomy.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QComboBox>

namespace tendril {

RepairBar::RepairBar(Session& session, RepairTool& tool) : session_(session) {
    setObjectName("repairBar");
    setAccessibleName(tr("Repairs"));
    auto* group = new QActionGroup(this);
    const auto addGesture = [&](const ActionSpec& spec, Repair::Kind kind) {
        addAction(group->addAction(
            makeToggle(this, spec, kind == tool.gesture, [&tool, kind](bool) { tool.gesture = kind; })));
    };
    addGesture({"repairLimbs", tr("Limbs"), tr("Click a tip to add a limb, or a limb to remove it")},
               Repair::Kind::AddLimb);
    addGesture({"repairCut", tr("Cut Apart"), tr("Draw a stroke between two limbs that touch")}, Repair::Kind::Cut);
    addGesture(
        {"repairTrace", tr("Trace"), tr("Draw a stroke from the root to the tip of a limb that lies over the body")},
        Repair::Kind::Trace);
    addGesture({"repairSwap", tr("Swap Ends"), tr("Click a limb that hangs from the wrong end")},
               Repair::Kind::SwapEnds);
    addGesture({"repairInFront", tr("In Front"), tr("Click a limb to put it in front")}, Repair::Kind::InFront);
    addGesture({"repairBehind", tr("Behind"), tr("Click a limb to put it behind")}, Repair::Kind::Behind);
    gestures = group->actions();
    addSeparator();

    plan_ = addChoice("bodyPlan", tr("Kind"));
    for (const char* label : bodyPlanLabels)
        plan_->addItem(toQt(say(label)));
    front_ = addChoice("front", tr("Front"));
    for (int degrees = 0; const QString& way : {tr("Faces right"), tr("Faces up"), tr("Faces left"), tr("Faces down")})
        front_->addItem(way, shortestTurn(0, std::exchange(degrees, degrees + 90)));
    connect(plan_, &QComboBox::activated, this, [this](int index) {
        choose(tr("Change the Kind"), [index](Tracing& tracing) { tracing.plan = static_cast<BodyPlan>(index); });
    });
    connect(front_, &QComboBox::activated, this, [this] {
        choose(tr("Change the Front"), [this](Tracing& tracing) { tracing.front = front_->currentData().toDouble(); });
    });
    connect(&session.document, &Document::projectChanged, this, &RepairBar::showChoices);
    connect(&session.document, &Document::selectionChanged, this, &RepairBar::showChoices);
}

QComboBox* RepairBar::addChoice(const char* name, const QString& label) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(label);
    choice->setToolTip(label);
    addWidget(choice);
    return choice;
}

void RepairBar::showEvent(QShowEvent* event) {
    QToolBar::showEvent(event);
    showChoices();
}

void RepairBar::showChoices() {
    if (isHidden())
        return;
    const Creature* creature = session_.document.creature();
    const auto anatomy = anatomyOf(creature ? creature->tracing : Tracing());
    setEnabled(anatomy.has_value());
    if (!anatomy)
        return;
    plan_->setCurrentIndex(static_cast<int>((*anatomy)->plan));
    const double front = (*anatomy)->front;
    front_->setPlaceholderText(tr("Faces %1°").arg(toQt(numberText(front))));
    front_->setCurrentIndex(std::fmod(front, 90) == 0 ? (static_cast<int>(front) / 90 % 4 + 4) % 4 : -1);
}

void RepairBar::choose(const QString& label, const std::function<void(Tracing&)>& change) {
    const Creature& creature = *session_.document.creature();
    Tracing tracing = creature.tracing;
    change(tracing);
    session_.retraceCreature(label, creature.id, tracing);
}

} // namespace tendril
