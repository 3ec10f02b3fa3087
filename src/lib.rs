//! The rules engine of Adjutant: orders in the Civil War Brigade Series with the moving-HQ
//! variant, and the commander of *Austerlitz*. Depend on it with `default-features = false`.
//!
//! An action is answered with events or with a refusal that names its rule, and a side reads the
//! game through its own view. This plays one order from writing to acceptance:
//!
//! ```
//! use adjutant::engine::cwb::{Action, Draft, Kind, Method, Status};
//! use adjutant::engine::game::Game;
//! use adjutant::engine::{Bounded, Dice, Die, Roll, Side, TwoDice};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let mut game = Game::sample("example".parse()?)?;
//!     let mut dice = Dice::seeded(1863);
//!
//!     let view = game.view(Side::A).cwb().ok_or("the sample uses the CWB rules")?;
//!     let commands = view.commands();
//!     let forrest = commands.iter().find(|command| &**command.short_name() == "Forrest");
//!     let receiver = forrest.ok_or("Forrest is in the sample")?.id;
//!     let draft = Draft::new(receiver, Method::Written, Kind::Complex, "20".parse()?);
//!
//!     let quote = view.quote(&draft)?;
//!     assert_eq!(quote.acceptance.value.total(), 2);
//!     assert_eq!(quote.arrives.to_string(), "10:00");
//!
//!     let order = Bounded::new(1)?;
//!     let (seven, two) = (Roll::Entered(TwoDice::new(7)?), Roll::Entered(Die::new(2)?));
//!     for action in [
//!         Action::SendOrder(draft),
//!         Action::EndTurn,
//!         Action::EndTurn,
//!         Action::RollAcceptance { order, roll: seven, modifiers: vec![], out_of_radius: vec![] },
//!         Action::EndTurn,
//!         Action::RollDelay { order, roll: two, out_of_radius: vec![] },
//!     ] {
//!         game.play(Side::A, &action.into(), &mut dice)?;
//!     }
//!
//!     let order = game.view(Side::A).cwb().and_then(|view| view.order(order));
//!     assert_eq!(order.map(|order| order.status()), Some(Status::Accepted));
//!     Ok(())
//! }
//! ```

pub mod engine;
