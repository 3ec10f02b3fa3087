use super::input::keywords;

keywords! {
    /// A rule that a term or a refusal leads to. Its key is its link; its label is its number.
    #[non_exhaustive]
    Rule, "The rule" {
        HqStates = "v2" "V2",
        Settling = "v3" "V3",
        MovingPenalty = "v5" "V5",
        HqRule = "hq-rule" "HQ rule",
        Clock = "clock" "4.0",
        Sequence = "sequence" "8.1",
        Chain = "chain" "Chain of command",
        Points = "points" "10.1",
        Cost = "cost" "10.1",
        Delivery = "delivery" "10.1",
        Acceptance = "acceptance" "10.1f",
        Shift = "shift" "10.1f",
        Delay = "delay" "10.1f",
        CarryingOut = "carrying-out" "10.0a",
        Initiative = "initiative" "10.2",
        OneTry = "one-try" "10.2",
        AntiInitiative = "anti-initiative" "10.2e",
        Stoppage = "stoppage" "10.3",
        Goal = "goal" "10.5b",
        Detaching = "detaching" "10.5c",
        LeaderLoss = "leader-loss" "25.4",
        Modifiers = "modifiers" "Special rules",
        HouseCharts = "house-charts" "House charts",
        Field = "field" "The field",
        Commander = "commander" "7.2.10",
        Joining = "joining" "7.2.10",
        Bonus = "bonus" "7.2.10",
        ShotAt = "shot-at" "7.2.10",
        Death = "death" "7.2.10",
        Victory = "victory" "7.2.10",
        Morale = "morale" "7.2.9",
        Situations = "situations" "7.2.9",
        BothSystems = "both-systems" "House rule",
        Undo = "undo" "Undo",
        Secrets = "secrets" "Secrets",
        Limits = "limits" "Limits",
    }
}
